import { eachDay } from '#contract/days.ts';
import { statusOfRequest } from './queries.ts';
import { reservedDaysOf } from '#server/features/money/contracts/commands.ts';
import { publishToAccounts, publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { loadSettings, notify } from '#server/features/identity/index.ts';
import { leavePath } from '#contract/features/money/leave/rules.ts';
import {
  leaveDecided,
  leaveHasBegun,
  leaveIsPast,
  leaveOverlaps,
  leaveReversed,
  leaveTitles,
  nothingReserved,
  askerGone,
} from './messages.ts';
import { isCounterOf, loadCounters } from './counters.ts';
import { found } from '#server/platform/refusal.ts';
import { formatIn } from '#contract/format.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import {
  closedBetween,
  insertAbsence,
  reviewRequests,
  withdrawAbsence,
  findReopening,
} from '#server/features/planning/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type * as api from '#contract/features/money/leave/endpoints.ts';
import { and, eq, inArray, isNull, or, sql, ne } from 'drizzle-orm';
import { adminAccounts, guardiansOf, loadGuardians } from '#server/features/people/index.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type LeaveRow, leaveAllowances, leaveRequests } from './tables.ts';
import { type LeaveDay, absencesFor, sortLeaveDays } from './rules.ts';
import type { Language } from '#contract/language.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import type { Caller } from '#server/access/actor.ts';

const requests = leaveRequests;

type Asked = Pick<LeaveRow, 'childId' | 'parentId' | 'firstDay' | 'lastDay' | 'askedOn'> & { id?: string };

async function sortOut(
  scope: Scope,
  { id, childId, parentId, firstDay, lastDay, askedOn }: Asked,
): Promise<LeaveDay[]> {
  const counters = (await loadCounters(scope, (column) => sql`${column} = ${childId}`, id)).filter(
    isCounterOf(parentId),
  );
  const within = counters.map(({ due, left }) => ({
    left,
    days: due.filter((date) => firstDay <= date && date <= lastDay),
  }));
  const days = sortLeaveDays(within, askedOn, (await loadSettings(scope.tx)).leaveNoticeDays);
  if (days.length === 0) throw nothingReserved();
  return days;
}

const countsOf = (days: LeaveDay[]) => ({
  dayCount: days.length,
  deductedDays: days.filter(({ outcome }) => outcome === 'deducted').map(({ date }) => date),
});

export async function studyLeave(caller: Caller, period: Input<typeof api.askForLeave>) {
  const { tx, actor, today } = caller;
  const { childId, firstDay, lastDay } = period;
  if (lastDay < firstDay) throw leaveReversed();
  if (firstDay < today) throw leaveIsPast();
  const asked = { ...period, parentId: found(actor.parentId), askedOn: today };
  const days = await sortOut(caller, asked);
  const others = await tx
    .select()
    .from(requests)
    .where(and(eq(requests.childId, childId), inArray(statusOfRequest, ['requested', 'accepted'])));
  const theirs = others.filter(({ parentId }) => parentId === asked.parentId);
  if (theirs.some((other) => days.some(({ date }) => other.firstDay <= date && date <= other.lastDay)))
    throw leaveOverlaps();
  return { asked, days };
}

async function tell(
  caller: Caller,
  { childId, parentId, firstDay, lastDay, status }: LeaveRow,
): Promise<void> {
  const { tx } = caller;
  const parent = only(await tx.select().from(parents).where(eq(parents.id, parentId)));
  const { name } = only(await tx.select().from(children).where(eq(children.id, childId)));
  const own = (await guardiansOf(caller, [childId], 'with authority')).filter(
    ({ accountId }) => accountId === parent.accountId,
  );
  const admins = await adminAccounts(caller);
  const isToParent = caller.actor.accountId !== parent.accountId;
  const bodyIn = (language: Language) =>
    `${name}, ${[firstDay, lastDay].map((day) => formatIn(language).shortDay(day)).join(' – ')}`;
  await publishToAccounts(
    caller,
    'bookings',
    [...own, ...admins].map(({ accountId }) => accountId),
  );
  const isSilent = !isToParent && (await findReopening(caller)) !== null;
  await notify(
    caller,
    (isToParent ? own : admins).map(({ accountId }) => ({
      accountId,
      type: 'activity',
      title: leaveTitles[status],
      body: { fr: bodyIn('fr'), en: bodyIn('en') },
      link: leavePath,
      tags: [name],
      isSilent,
      email: isToParent ? {} : undefined,
    })),
  );
}

/** One at a time in a centre, so that no deductible day is given twice. */
const takeLeaveTurn = ({ tx }: Scope) => takeTurn(tx, 'leave');

export async function askLeave(caller: Caller, period: Input<typeof api.askForLeave>): Promise<string> {
  await takeLeaveTurn(caller);
  const { asked, days } = await studyLeave(caller, period);
  const request = only(
    await caller.tx
      .insert(requests)
      .values({ ...asked, ...countsOf(days), status: 'requested' })
      .returning(),
  );
  await tell(caller, request);
  return request.id;
}

async function holdRequest(scope: Scope, id: string): Promise<LeaveRow> {
  await takeLeaveTurn(scope);
  return found((await scope.tx.select().from(requests).where(eq(requests.id, id)))[0]);
}

async function settle(caller: Caller, id: string, changes: Partial<LeaveRow>): Promise<void> {
  await tell(
    caller,
    only(await caller.tx.update(requests).set(changes).where(eq(requests.id, id)).returning()),
  );
}

export async function grantLeave(caller: Caller, id: string): Promise<void> {
  const { tx } = caller;
  const request = await holdRequest(caller, id);
  if (request.status === 'accepted') return;
  if (request.status !== 'requested') throw leaveDecided();
  const { childId, parentId } = request;
  const { accountId } = only(await tx.select().from(parents).where(eq(parents.id, parentId)));
  const guardians = await loadGuardians(caller, childId);
  if (!guardians.some((it) => it.parentId === parentId && it.authority && !it.suspended && !it.isArchived))
    throw askerGone();
  const days = await sortOut(caller, request);
  const planned = await tx
    .select({ date: assignments.date })
    .from(assignments)
    .where(eq(assignments.childId, childId));
  const spared = [...planned, ...(await reservedDaysOf(caller, childId))].map(({ date }) => date);
  const first = only(days).date;
  const last = only(days.slice(-1)).date;
  const closed = await closedBetween(caller, first, last);
  // The other household may yet book any day in between.
  const hasTwoHomes =
    (await tx.$count(contracts, and(eq(contracts.childId, childId), ne(contracts.parentId, parentId)))) > 0;
  const between = hasTwoHomes ? eachDay(first, last) : spared;
  const open = between.filter((date) => !closed.has(date));

  const absenceIds = [];
  for (const run of absencesFor(days, open)) {
    const absence = await insertAbsence(caller, {
      ...run,
      childId,
      reason: 'leave',
      qualified: true,
      authorId: accountId,
    });
    absenceIds.push(absence.id);
  }
  await publishToStaffAndFamily(caller, 'absences', childId);
  await settle(caller, id, { ...countsOf(days), status: 'accepted', absenceIds });
  await reviewRequests(caller);
}

export async function refuseLeave(caller: Caller, id: string): Promise<void> {
  const { status } = await holdRequest(caller, id);
  if (status === 'declined') return;
  if (status !== 'requested') throw leaveDecided();
  await settle(caller, id, { status: 'declined' });
}

export async function withdrawLeave(caller: Caller, id: string): Promise<void> {
  const { status, firstDay, absenceIds } = await holdRequest(caller, id);
  if (status === 'cancelled' || status === 'declined') return;
  if (status === 'accepted' && firstDay <= caller.today) throw leaveHasBegun();
  for (const absence of await caller.tx.select().from(absences).where(inArray(absences.id, absenceIds)))
    await withdrawAbsence(caller, absence.id);
  await settle(caller, id, { status: 'cancelled' });
}

export async function setAllowance(
  { tx }: Scope,
  { id, days }: Input<typeof api.setLeaveAllowance>,
): Promise<void> {
  const [origin] = await tx
    .select()
    .from(contracts)
    .where(and(eq(contracts.id, id), isNull(contracts.amendsId)));
  found(origin);
  if (days === null) await tx.delete(leaveAllowances).where(eq(leaveAllowances.contractId, id));
  else
    await tx
      .insert(leaveAllowances)
      .values({ contractId: id, dayCount: days })
      .onConflictDoUpdate({
        target: [leaveAllowances.centerId, leaveAllowances.contractId],
        set: { dayCount: days },
      });
}

/** The absences that accepted leave made stay with the others. */
export const eraseFromLeave: Eraser = async ({ tx }, { id }) => {
  await tx.delete(requests).where(or(eq(requests.childId, id), eq(requests.parentId, id)));
};
