import { loadLimits } from './week.ts';
import { rotaPath, staffLeavePath } from '#contract/features/care/rota/rules.ts';
import { notify } from '#server/features/identity/index.ts';
import { loadNeeds, needsQualified } from './needs.ts';
import { limits } from '#contract/limits.ts';
import { is } from '#server/platform/sheets.ts';
import {
  inBoth,
  leaveAnswered,
  leaveOverlaps,
  leaveReversed,
  leaveTooLong,
  rotaNews,
  requestWaits,
} from './messages.ts';
import { groupBy } from '#contract/lists.ts';
import { gapsOf, momentsOf, newGaps, shortfallsOf } from '#contract/features/care/rota/cover.ts';
import { formatIn } from '#contract/format.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import { type Worker, awayOn, carersOf, loadShifts, loadWorkers, unavailableOn } from './team.ts';
import type * as api from '#contract/features/care/rota/endpoints.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import {
  adminAccounts,
  changeStaffLeave,
  dropStaffLeave,
  holdNannies,
  insertStaffLeave,
  takeRotaTurn,
} from '#server/features/people/index.ts';
import { type StaffLeaveRow, nannies, staffLeave } from '#server/features/people/nannies/tables.ts';
import { type Span, withoutSpan, minutesOf } from '#contract/hours.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, and, desc, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import { type Policy, staff } from '#server/access/policy.ts';
import { LeaveImpact, RotaShift } from '#contract/features/care/rota/endpoints.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Day, addDays, addMonthsToDay, daysBetween, eachDay } from '#contract/days.ts';
import type { Caller } from '#server/access/actor.ts';

const seesLeave = ({ actor }: Caller) =>
  actor.managesCare ? undefined : is(staffLeave.nannyId, actor.nannyId);

export const onLeave: Policy<{ id: string }> = {
  admits: staff.admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(staffLeave, and(eq(staffLeave.id, id), seesLeave(caller)))) > 0,
};

function readLeave({ tx }: Scope, which: SQL | undefined) {
  return tx
    .select({
      ...getTableColumns(staffLeave),
      nanny: { id: nannies.id, name: nannies.name, accountId: nannies.accountId },
    })
    .from(staffLeave)
    .innerJoin(nannies, eq(nannies.id, staffLeave.nannyId))
    .where(which)
    .orderBy(desc(staffLeave.firstDay), alphabetically(nannies.name));
}

export const findLeave = (caller: Caller) =>
  readLeave(
    caller,
    and(
      seesLeave(caller),
      isNull(nannies.archivedAt),
      sql`(status = 'asked' or coalesce(last_day >= ${addMonthsToDay(caller.today, -12)}, true))`,
    ),
  );

const describeLeave = async (scope: Scope, id: string) =>
  found((await readLeave(scope, eq(staffLeave.id, id)))[0]);
type Leave = Awaited<ReturnType<typeof describeLeave>>;

/** An admin's act is told to the nanny, and hers to the admins. It never says why she is away. */
async function tellOf(
  caller: Caller,
  { nanny, firstDay, lastDay }: Pick<Leave, 'firstDay' | 'lastDay'> & { nanny: Omit<Leave['nanny'], 'id'> },
  news: keyof typeof rotaNews,
): Promise<void> {
  const hearers = caller.actor.managesCare ? [nanny] : await adminAccounts(caller);
  const days = [...new Set([firstDay, lastDay ?? firstDay])];
  const body = inBoth(
    (language) => `${nanny.name}, ${days.map((date) => formatIn(language).day(date)).join(' – ')}`,
  );
  await notify(
    caller,
    hearers.flatMap(({ accountId }) =>
      accountId && accountId !== caller.actor.accountId
        ? {
            accountId,
            type: 'activity' as const,
            title: rotaNews[news],
            body,
            link: news === 'away' ? `${rotaPath}?week=${firstDay}&day=${firstDay}` : staffLeavePath,
            tags: [nanny.name],
          }
        : [],
    ),
  );
}

/** For a nanny who has set her own availability. */
export async function tellOfAvailability(caller: Caller, name: string, isBack: boolean): Promise<void> {
  await tellOf(
    caller,
    { nanny: { name, accountId: null }, firstDay: caller.today, lastDay: null },
    isBack ? 'back' : 'away',
  );
}

/** Two leaves of one person must not overlap, except that she can fall ill during another kind of leave. */
async function checkDates(
  { tx }: Scope,
  leave: Pick<StaffLeaveRow, 'nannyId' | 'kind' | 'firstDay'> & { lastDay: Day; id?: string },
): Promise<void> {
  const { id, nannyId, kind, firstDay, lastDay } = leave;
  if (lastDay < firstDay) throw leaveReversed();
  if (daysBetween(firstDay, lastDay) >= limits.rangeDays) throw leaveTooLong();
  const overlapping = await tx
    .select()
    .from(staffLeave)
    .where(
      and(
        eq(staffLeave.nannyId, nannyId),
        sql`status <> 'declined' and first_day <= ${lastDay} and coalesce(last_day >= ${firstDay}, true)`,
      ),
    );
  const clash = overlapping.find(
    (other) => other.id !== id && (other.kind === 'illness') === (kind === 'illness'),
  );
  if (clash) throw clash.status === 'asked' ? requestWaits() : leaveOverlaps();
}

export async function addLeave(
  caller: Caller,
  { nannyId = caller.actor.nannyId ?? undefined, ...asked }: Input<typeof api.addStaffLeave>,
): Promise<Leave> {
  const { actor, today } = caller;
  if (!actor.managesCare && nannyId !== actor.nannyId) throw forbidden();
  const leave = { ...asked, nannyId: found(nannyId, 'nannyId') };
  await holdNannies(caller, [leave.nannyId], 'nannyId');
  await takeRotaTurn(caller);
  await checkDates(caller, leave);
  const isIllNow =
    leave.kind === 'illness' &&
    leave.lastDay >= today &&
    leave.firstDay >= addDays(today, -3) &&
    leave.firstDay <= addDays(today, 1);
  const { id } = await insertStaffLeave(caller, {
    ...leave,
    status: actor.managesCare || isIllNow ? 'accepted' : 'asked',
  });
  const added = await describeLeave(caller, id);
  await tellOf(caller, added, added.status === 'accepted' && !actor.managesCare ? 'away' : added.status);
  return added;
}

export async function answerLeave(
  caller: Caller,
  { id, status }: Input<typeof api.answerStaffLeave>,
): Promise<Leave> {
  await takeRotaTurn(caller);
  const leave = await describeLeave(caller, id);
  if (leave.status === status) return leave;
  if (leave.status !== 'asked') throw leaveAnswered();
  await changeStaffLeave(caller, id, { status });
  await tellOf(caller, leave, status);
  return { ...leave, status };
}

export async function endLeave(
  caller: Caller,
  { id, lastDay }: Input<typeof api.endStaffLeave>,
): Promise<Leave> {
  await takeRotaTurn(caller);
  const before = await describeLeave(caller, id);
  const leave = { ...before, lastDay };
  if (before.lastDay === lastDay) return leave;
  // Shortening it is always possible.
  if (lastDay < leave.firstDay || (before.lastDay && lastDay > before.lastDay))
    await checkDates(caller, leave);
  await changeStaffLeave(caller, id, { lastDay });
  await tellOf(caller, leave, 'moved');
  return leave;
}

export async function removeLeave(caller: Caller, { id }: { id: string }): Promise<void> {
  await takeRotaTurn(caller);
  const leave = await describeLeave(caller, id);
  if (!caller.actor.managesCare && leave.status === 'accepted') throw leaveAnswered();
  await dropStaffLeave(caller, id);
  if (leave.status === 'accepted') await tellOf(caller, leave, 'cancelled');
}

export async function describeImpact(scope: Scope, { id }: { id: string }): Promise<LeaveImpact> {
  const { nannyId, firstDay, lastDay: end } = await describeLeave(scope, id);
  const lastDay = end && daysBetween(firstDay, end) < limits.rangeDays ? end : addDays(firstDay, 27);
  const { needsOn, plan } = await loadNeeds(scope, firstDay, lastDay);
  const { dayHours } = await loadLimits(scope);
  const people = carersOf(await loadWorkers(scope));
  const shifts = groupBy(await loadShifts(scope, people, 'draft', firstDay, lastDay), ({ date }) => date);
  const impact: LeaveImpact = { gaps: [], shortDays: [] };
  for (const date of eachDay(firstDay, lastDay)) {
    const needs = needsOn(date);
    const planned = shifts.get(date) ?? [];
    const gapsIn = (some: RotaShift[]) =>
      shortfallsOf(momentsOf({ needs, people }, some), needsQualified(plan, date));
    impact.gaps.push(
      ...newGaps(gapsIn(planned.filter((shift) => shift.nannyId !== nannyId)), gapsIn(planned)),
    );
    const adultMinutes = needs.reduce((total, need) => total + need.adults * minutesOf(need), 0);
    const required = Math.max(Math.ceil(adultMinutes / 60 / dayHours), ...needs.map(({ adults }) => adults));
    const canWork = (worker: Worker) =>
      unavailableOn(worker, date).reduce<Span[]>(withoutSpan, needs).length > 0;
    const left = people.filter(
      (it) => it.id !== nannyId && it.countsWithChildren && !awayOn(it, date) && canWork(it),
    );
    if (left.length < required) impact.shortDays.push({ date, required, left: left.length });
    else if (
      planned.length === 0 &&
      needsQualified(plan, date) &&
      !left.some(({ isQualified }) => isQualified)
    )
      impact.gaps.push(...gapsOf(momentsOf({ needs, people }, []), () => 1));
  }
  return impact;
}
