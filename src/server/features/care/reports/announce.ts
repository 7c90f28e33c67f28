import { eq } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import { reportLink } from '#contract/features/care/reports/rules.ts';
import { formatIn } from '#contract/format.ts';
import { notify } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { adminAccounts, guardiansOf } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';

/** Says whom a report is about and no more: even its type or its priority could tell of the child's health. */
export async function announceReport(
  scope: Scope,
  { id, childId, date }: { id: string; childId: string; date: Day },
): Promise<void> {
  const { name } = only(
    await scope.tx.select({ name: children.name }).from(children).where(eq(children.id, childId)),
  );
  const audience = [
    ...(await guardiansOf(scope, [childId], 'with authority')),
    ...(await adminAccounts(scope)),
  ];
  await notify(
    scope,
    audience.map(({ accountId }) => ({
      accountId,
      type: 'report',
      title: { fr: `Nouveau rapport pour ${name}`, en: `New report about ${name}` },
      body: {
        fr: `Un rapport daté du ${formatIn('fr').longDate(date)} est à lire dans Frimousse.`,
        en: `A report dated ${formatIn('en').longDate(date)} is ready to read in Frimousse.`,
      },
      link: reportLink(id),
      tags: [name],
      email: {},
    })),
  );
}
