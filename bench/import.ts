import { importLimits } from '#contract/features/office/roster-import/rules.ts';
import { succeeded } from '#test/support/client.ts';
import { createGiven } from '#test/support/given.ts';
import { longRoster, rosterForm } from '#test/support/roster.ts';
import { figure } from './report.ts';
import { whileOthersCall } from './timing.ts';

/** The longest roster that is accepted, into a new centre. No one is invited, so no job outlasts the figure. */
export async function reportImport({ url, cookie }) {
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

  const importers = [await createGiven(url).admin(), await createGiven(url).admin()];
  const { seconds, slowest } = await whileOthersCall(url, { cookie }, () =>
    Promise.all(
      importers.map((it) => succeeded(it.post('/api/import', rosterForm(longRoster(importLimits.rows))))),
    ),
  );
  figure('two at once, in', seconds, ' s');
  figure('meanwhile, another centre’s slowest call', slowest, ' ms');
}
