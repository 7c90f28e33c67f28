import { visits } from '#server/features/care/attendance/tables.ts';
import { usualAllowance } from './rules.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { leaveAllowances, leaveRequests } from './tables.ts';
import { groupBy } from '#contract/lists.ts';
import { firstPaidDay, reservationsOf } from '#contract/features/money/contracts/rules.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { closedBetween } from '#server/features/planning/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { alphabetically, only, subquery } from '#server/platform/db/sql.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, type SQLWrapper, and, eq, gte, isNull, sql } from 'drizzle-orm';
import { LeaveCounter } from '#contract/features/money/leave/endpoints.ts';
import type { Day } from '#contract/days.ts';

/** A contract with its amendments, and the state of its deductible days. */
export interface ContractCounter extends LeaveCounter {
  parentId: string | null;
  /** The open days that it reserves, and that are not deducted yet. */
  due: Day[];
}

/** Used days are read from the absences, so that an admin who corrects one corrects the counter too. */
export async function loadCounters(
  scope: Scope,
  isWanted: (childId: SQLWrapper) => SQL,
  exceptRequestId?: string,
): Promise<ContractCounter[]> {
  const { tx, today } = scope;
  const rows = await tx
    .select({ contract: contracts, childName: children.name, own: leaveAllowances.dayCount })
    .from(contracts)
    .innerJoin(children, and(eq(children.id, contracts.childId), isNull(children.archivedAt)))
    .leftJoin(leaveAllowances, eq(leaveAllowances.contractId, contracts.id))
    .where(isWanted(contracts.childId))
    .orderBy(alphabetically(children.name), contracts.firstDay);
  const byId = new Map(rows.map((row) => [row.contract.id, row]));
  function originOf(row: (typeof rows)[number]): (typeof rows)[number] {
    const amended = byId.get(row.contract.amendsId ?? '');
    return amended ? originOf(amended) : row;
  }
  const chains = [...groupBy(rows, originOf)]
    .map(([origin, theirs]) => ({
      origin,
      dates: theirs
        .flatMap(({ contract }) => reservationsOf(contract, firstPaidDay(contract)))
        .map(({ date }) => date)
        .toSorted(),
    }))
    .filter(({ dates }) => dates.some((date) => date >= today));
  const all = chains.flatMap(({ dates }) => dates).toSorted();
  const first = all[0];
  const last = all.at(-1);
  if (!first || !last) return [];

  const { leaveWeeks } = await loadSettings(tx);
  const closed = await closedBetween(scope, first, last);
  const excused = await tx
    .select({
      absence: absences,
      attended: subquery<Day[]>(sql`select coalesce(json_agg(visit.date), '[]') from ${visits} visit
        where visit.child_id = ${absences.childId} and visit.date between ${absences.firstDay} and ${absences.lastDay}`),
    })
    .from(absences)
    .where(and(absences.excused, gte(absences.lastDay, first), isWanted(absences.childId)));
  const pending = await tx
    .select()
    .from(leaveRequests)
    .where(and(eq(leaveRequests.status, 'requested'), isWanted(leaveRequests.childId)));

  return chains.map(({ origin: { contract, childName, own }, dates }) => {
    const { id, childId, parentId, firstDay } = contract;
    const open = dates.filter((date) => !closed.has(date));
    const theirs = excused.filter(({ absence }) => absence.childId === childId);
    const covering = (date: Day) =>
      theirs.filter(
        ({ absence, attended }) =>
          absence.firstDay <= date && date <= absence.lastDay && !attended.includes(date),
      );
    const due = open.filter((date) => covering(date).length === 0);
    const used = open.filter((date) =>
      covering(date).some(({ absence }) => absence.reason === 'leave'),
    ).length;
    const waiting = pending.filter((it) => it.childId === childId && it.id !== exceptRequestId);
    const asked = due.filter((date) =>
      waiting.some(({ deductedDays }) => deductedDays.includes(date)),
    ).length;
    const allowed = own ?? usualAllowance(contract, leaveWeeks);
    const lastDay = only(dates.slice(-1));
    return {
      id,
      childId,
      childName,
      parentId,
      firstDay,
      lastDay,
      due,
      allowed,
      used,
      asked,
      isOwnNumber: own !== null,
      left: Math.max(0, allowed - used - asked),
    };
  });
}

/** A contract in the other guardian's name is none of this one's business. */
export const isCounterOf = (parentId: string | null) => (counter: ContractCounter) =>
  counter.parentId === null || counter.parentId === parentId;
