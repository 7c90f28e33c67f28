import { importLimits } from '#contract/features/office/roster-import/rules.ts';
import { succeeded } from '#test/support/client.ts';
import { createGiven } from '#test/support/given.ts';
import { longRoster, rosterForm } from '#test/support/roster.ts';
import { figure } from './report.ts';

/** The longest roster that is accepted, into a new centre. No one is invited, so no job outlasts the figure. */
export async function reportImport({ url }) {
  const admin = await createGiven(url).admin();
  const roster = longRoster(importLimits.rows);

  async function time(name, path) {
    const start = performance.now();
    const { added } = await succeeded(admin.post(path, rosterForm(roster)));
    const detail = `${added.children} children, ${added.parents} parents, ${added.nannies} nannies`;
    figure(name, (performance.now() - start) / 1000, ' s', undefined, detail);
  }
  await time('previewed in', '/api/import/preview');
  await time('imported in', '/api/import');
}
