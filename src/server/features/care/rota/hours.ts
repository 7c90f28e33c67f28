import { sql } from 'drizzle-orm';
import { openingOn } from '#contract/features/identity/centers/rules.ts';
import { loadOpening } from '#server/features/identity/index.ts';
import { is } from '#server/platform/sheets.ts';
import { hoursKeys } from '#contract/features/care/rota/wording.ts';
import { groupBy } from '#contract/lists.ts';
import { findMembers } from '#server/features/care/staffing/queries.ts';
import { commonSpans, minutesOf, minutesOfAll, type Span, withoutSpan } from '#contract/hours.ts';
import { closedDaysIn } from '#server/features/planning/index.ts';
import { cellOf, workedMinutes, workOf } from '#contract/features/care/rota/rules.ts';
import { awayOn, contractedOn, loadShifts, loadWorkers } from './team.ts';
import type { Shift } from '#contract/features/care/staffing/endpoints.ts';
import { PersonHours, RotaShift } from '#contract/features/care/rota/endpoints.ts';
import { type LeaveKind, workTermsOn } from '#contract/features/people/nannies/rules.ts';
import { type Day, addDays, eachDay, firstDayOf, lastDayOf, monthOf, firstDay } from '#contract/days.ts';
import type { Caller } from '#server/access/actor.ts';

type HoursDay = PersonHours['days'][number];

/** The breaks of a day's shifts, which are in order, and the time between them. */
function pausesOf(shifts: RotaShift[]): Span[] {
  const first = shifts[0];
  const last = shifts.at(-1);
  return first && last
    ? shifts.flatMap(workOf).reduce<Span[]>(withoutSpan, [{ start: first.start, end: last.end }])
    : [];
}

/**
 * A planned break is taken off what was clocked, unless she clocked out for as long: a break taken at another time
 * is not taken off twice.
 */
function workedOf(
  clocked: Pick<Shift, 'arrival' | 'departure' | 'minutes'>[],
  planned: RotaShift[],
): { worked: number; breaks: number } {
  const spans = clocked.flatMap(({ arrival, departure }) =>
    departure ? [{ start: arrival, end: departure }] : [],
  );
  const first = spans[0];
  const last = spans.at(-1);
  if (!first || !last) return { worked: 0, breaks: 0 };
  const whole = { start: first.start, end: last.end };
  const clockedOut = Math.max(0, minutesOf(whole) - minutesOfAll(spans));
  const present = clocked.reduce((total, { minutes }) => total + (minutes ?? 0), 0);
  const owed = Math.min(
    present,
    Math.max(0, minutesOfAll(commonSpans([whole], pausesOf(planned))) - clockedOut),
  );
  return { worked: present - owed, breaks: clockedOut + owed };
}

/** Leave on a closed day still counts as leave, except for a holiday or a training on a public holiday. */
function reasonOff(leave: LeaveKind | null, closure?: { kind: string }): HoursDay['away'] {
  const isClosed = closure && (!leave || (leave !== 'illness' && closure.kind === 'holiday'));
  return isClosed ? 'closed' : leave;
}

export async function findHours(caller: Caller, month = monthOf(caller.today)): Promise<PersonHours[]> {
  const { tx, actor, today } = caller;
  const first = firstDayOf(month);
  const last = lastDayOf(month);
  const workers = (await loadWorkers(caller)).filter(
    ({ id, leftOn }) => (actor.managesCare || id === actor.nannyId) && (leftOn ?? first) >= first,
  );
  const members = await findMembers(
    caller,
    sql`shift.date <= ${last}`,
    actor.managesCare ? undefined : is(sql`member.id`, actor.nannyId),
  );
  const since = [first, ...members.flatMap(({ shifts }) => shifts[0]?.date ?? [])].toSorted()[0] ?? first;
  const opening = await loadOpening(tx);
  const closed = new Map((await closedDaysIn(tx, since, last)).map((day) => [day.date, day]));
  const planned = groupBy(
    await loadShifts(
      caller,
      workers.map((worker) => ({ ...worker, leave: [] })),
      'published',
      since,
      last,
    ),
    cellOf,
  );

  return workers.map((worker) => {
    const { id, name } = worker;
    const hers = members.find((member) => member.id === id)?.shifts ?? [];
    const clockedOn = groupBy(hers, ({ date }) => date);
    const startedOn = hers[0]?.date;

    function dayOf(date: Day): HoursDay {
      const clocked = clockedOn.get(date) ?? [];
      const shifts = planned.get(cellOf({ nannyId: id, date })) ?? [];
      const { worked, breaks } = workedOf(clocked, shifts);
      const isBeforeSheJoined =
        date < worker.addedOn &&
        date < (startedOn ?? worker.addedOn) &&
        workTermsOn(worker.workTerms, date)?.from === firstDay;
      const due = isBeforeSheJoined ? 0 : contractedOn(worker, opening, date);
      const cause = awayOn(worker, date);
      const contracted = due ?? 0;
      const wasToWork = cause !== 'left' && due !== 0 && openingOn(opening, date).length > 0;
      const away = wasToWork ? reasonOff(cause, closed.get(date)) : null;
      const leave = away ? Math.max(0, contracted - worked) : 0;
      const countsInBalance = due !== null && date < today && startedOn !== undefined && date >= startedOn;
      return {
        date,
        contracted,
        worked,
        breaks,
        leave,
        away,
        planned: cause ? 0 : workedMinutes(shifts),
        balance: countsInBalance ? worked + leave - contracted : 0,
        clocked: clocked.map(({ arrival, departure }) => `${arrival}–${departure ?? '?'}`).join(', '),
      };
    }

    const days = eachDay(first, last).map(dayOf);
    const earlier = startedOn && startedOn < first ? eachDay(startedOn, addDays(first, -1)).map(dayOf) : [];
    const sum = (key: (typeof hoursKeys)[number], some = days) =>
      some.reduce((total, day) => total + day[key], 0);
    const countOf = (kind: LeaveKind) => days.filter(({ away }) => away === kind).length;
    return {
      id,
      name,
      contracted: sum('contracted'),
      planned: sum('planned'),
      worked: sum('worked'),
      breaks: sum('breaks'),
      leave: sum('leave'),
      balance: sum('balance'),
      leaveDays: { holiday: countOf('holiday'), illness: countOf('illness'), training: countOf('training') },
      runningBalance: sum('balance', [...earlier, ...days]),
      openShifts: hers.filter(({ date, departure }) => !departure && date >= first && date < today).length,
      days: days.filter((day) => day.contracted + day.planned > 0 || day.clocked || day.away),
    };
  });
}
