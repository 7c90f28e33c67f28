import { sql } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import { endContractsOf, followExit } from '#server/features/money/index.ts';
import {
  followEntry,
  cameAfterExit,
  ensureSection,
  changeStay,
  findLeavers,
  plannedBeforeEntry,
  setChildArchived,
} from '#server/features/people/index.ts';
import { dropDaysAfter } from '#server/features/planning/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';

async function refuseEarlierCare({ tx }: Scope, childId: string, entryDate: Day): Promise<void> {
  const { first } = only(
    await rowsOf<{ first: Day | null }>(
      tx,
      sql`select least(
      (select min(date) from assignments where child_id = ${childId}),
      (select min(first_day) from contracts where child_id = ${childId} and coalesce(ended_on >= first_day, true)))::text as first`,
    ),
  );
  if (first && first < entryDate) throw plannedBeforeEntry(first);
}

async function refuseLaterVisits({ tx }: Scope, childId: string, exitDate: Day): Promise<void> {
  const { last } = only(
    await rowsOf<{ last: Day | null }>(
      tx,
      sql`select max(date)::text as last from visits where child_id = ${childId}`,
    ),
  );
  if (last && last > exitDate) throw cameAfterExit(last);
}

/** Archives, as of the end of their last day, the children who have left. */
export async function archiveLeavers(scope: Scope): Promise<void> {
  for (const { id, exitDate } of await findLeavers(scope)) {
    await setChildArchived(scope, id, startOfDay(addDays(exitDate, 1), scope.center.timeZone));
    await endContractsOf(scope, id);
    await recordAudit(scope, { action: 'child.archive', accountId: null, subjectId: id });
  }
}

/** Sets a child's entry, section and exit. The contracts and the planning follow the exit, even when it is moved. */
export async function reviseStay(
  scope: Scope,
  id: string,
  input: Partial<Record<'entryDate' | 'exitDate' | 'sectionId', string | null>>,
): Promise<void> {
  if ([input.entryDate, input.exitDate, input.sectionId].every((given) => given === undefined)) return;
  const { before, after } = await changeStay(scope, id, input);
  const { entryDate, exitDate } = after;
  if (exitDate !== before.exitDate) {
    if (exitDate) await refuseLaterVisits(scope, id, exitDate);
    await followExit(scope, id, exitDate);
    if (exitDate) await dropDaysAfter(scope, id, exitDate);
  }
  if (entryDate && entryDate !== before.entryDate) await refuseEarlierCare(scope, id, entryDate);
  if (before.entryDate && entryDate !== before.entryDate && (entryDate || before.entryDate > scope.today))
    await followEntry(scope, id, before.entryDate, entryDate ?? scope.today);
  if (input.sectionId)
    await ensureSection(
      scope,
      id,
      input.sectionId,
      entryDate && entryDate > scope.today ? entryDate : scope.today,
    );
  if (exitDate && exitDate < scope.today) await archiveLeavers(scope);
}
