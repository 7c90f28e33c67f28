import { noteDeparture } from '#server/features/office/admissions/candidates.ts';
import { sql } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { reservedDaysOf, endContractsOf, followExit } from '#server/features/money/index.ts';
import { placeFromEntry, changeStay, findLeavers, setChildArchived } from '#server/features/people/index.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { restoreEdits, shelveEdits, dropDaysAfter } from '#server/features/planning/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { cameAfterExit, plannedBeforeEntry } from './messages.ts';

async function refuseEarlierCare({ tx }: Scope, childId: string, entryDate: Day): Promise<void> {
  const { first } = only(
    await rowsOf<{ first: Day | null }>(
      tx,
      sql`select least(
      (select min(date) from ${assignments} where child_id = ${childId}),
      (select min(first_day) from ${contracts} where child_id = ${childId} and coalesce(ended_on >= first_day, true)))::text as first`,
    ),
  );
  if (first && first < entryDate) throw plannedBeforeEntry(first);
}

async function refuseLaterVisits({ tx }: Scope, childId: string, exitDate: Day): Promise<void> {
  const { last } = only(
    await rowsOf<{ last: Day | null }>(
      tx,
      sql`select max(date)::text as last from ${visits} where child_id = ${childId}`,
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

async function moveExit(scope: Scope, childId: string, from: Day | null, to: Day | null): Promise<void> {
  const between = async (after: Day, until: Day | null) => ({
    childId,
    after,
    until,
    reserved: await reservedDaysOf(scope, childId),
  });
  const isEarlier = to !== null && (!from || to < from);
  const isLater = from !== null && (!to || to > from);
  if (to) await refuseLaterVisits(scope, childId, to);
  if (isEarlier) await shelveEdits(scope, await between(to, from));
  await followExit(scope, childId, to);
  if (to) await dropDaysAfter(scope, childId, to);
  if (isEarlier) await noteDeparture(scope, to);
  if (isLater) await restoreEdits(scope, await between(from, to));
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
  if (exitDate !== before.exitDate) await moveExit(scope, id, before.exitDate, exitDate);
  if (entryDate && entryDate !== before.entryDate) await refuseEarlierCare(scope, id, entryDate);
  await placeFromEntry(scope, id, before.entryDate, entryDate, input.sectionId);
  if (exitDate && exitDate < scope.today) await archiveLeavers(scope);
}
