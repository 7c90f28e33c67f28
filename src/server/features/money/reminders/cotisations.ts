import { and, between, eq, isNull, max, sql } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import type { MemberKind } from '#contract/features/money/cotisations/rules.ts';
import { notify } from '#server/features/identity/index.ts';
import { cotisations } from '#server/features/money/cotisations/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { guardiansOf, nannyAccounts } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { cotisationMessage, type Ending } from './messages.ts';
import { cotisationNoticeDays } from './rules.ts';
import { claim } from './sent.ts';

/** Members whose last cotisation ends within the notice, and who have not been told. */
async function claimEndings(scope: Scope, kind: MemberKind): Promise<(Ending & { id: string })[]> {
  const { tx, today } = scope;
  const members = kind === 'child' ? children : nannies;
  const lastEnd = max(cotisations.validUntil);
  const rows = await tx
    .select({ id: members.id, name: members.name, endsOn: sql<Day>`${lastEnd}::text` })
    .from(cotisations)
    .innerJoin(members, and(eq(members.id, cotisations[`${kind}Id`]), isNull(members.archivedAt)))
    .where(isNull(cotisations.voidedAt))
    .groupBy(members.id, members.name)
    .having(between(lastEnd, today, addDays(today, cotisationNoticeDays)))
    .orderBy(alphabetically(members.name), members.id);
  return claim(
    scope,
    rows.map((row) => ({ ...row, kind, key: `cotisation ${row.id} ${row.endsOn}` })),
  );
}

const idsOf = (members: { id: string }[]) => members.map(({ id }) => id);

export async function remindOfCotisations(scope: Scope): Promise<void> {
  const ofChildren = await claimEndings(scope, 'child');
  const ofNannies = await claimEndings(scope, 'nanny');
  const endings = [...ofChildren, ...ofNannies];
  if (endings.length === 0) return;

  const guardians = await guardiansOf(scope, idsOf(ofChildren), 'with authority');
  const team = await nannyAccounts(scope, idsOf(ofNannies));
  const concerned = [
    ...guardians.map(({ accountId, childId }) => ({ accountId, memberId: childId })),
    ...team.map(({ accountId, nannyId }) => ({ accountId, memberId: nannyId })),
  ];
  const messages = [...new Set(concerned.map(({ accountId }) => accountId))].map((accountId) => {
    const theirs = concerned.filter((link) => link.accountId === accountId).map(({ memberId }) => memberId);
    return cotisationMessage(
      accountId,
      endings.filter(({ id }) => theirs.includes(id)),
    );
  });
  await notify(scope, messages);
}
