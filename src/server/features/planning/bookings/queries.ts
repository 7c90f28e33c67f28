import { loadPlanWithHolds } from '#server/features/planning/occupancy/holds.ts';
import { toEuros } from '#contract/money.ts';
import { rule } from '#server/access/policy.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { openingOn } from '#contract/features/identity/centers/rules.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { staysOf } from '#server/features/planning/occupancy/plan.ts';
import { isItsDay, spanOf, standingSpans } from '#server/features/planning/assignments/booked.ts';
import { inCenter, hasAuthority } from '#server/access/relationships.ts';
import { found } from '#server/platform/refusal.ts';
import { during, intervalOf, stepsOf } from '#server/features/planning/occupancy/counting.ts';
import { cutoffOf, findOffers, hasRoomFor, loadOf, othersOn, plannedSpans } from './room.ts';
import { closedBetween } from '#server/features/planning/closures/queries.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { both, is } from '#server/platform/sheets.ts';
import { bookings } from './tables.ts';
import { bookingLimits, bookingsPath, halvesOf, isOpen } from '#contract/features/planning/bookings/rules.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type * as api from '#contract/features/planning/bookings/endpoints.ts';
import { alphabetically, jsonList } from '#server/platform/db/sql.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import type { TodoItem } from '#contract/todo.ts';
import { type Span, minutesOf, minutesOfAll, toHours, withoutSpan } from '#contract/hours.ts';
import { type Scope } from '#server/platform/scope.ts';
import { type SQL, and, between, eq, gt, gte, isNull, or, sql } from 'drizzle-orm';
import type { Named } from '#contract/fields.ts';
import {
  type Day,
  addDays,
  daysBetween,
  eachDay,
  firstDayOf,
  lastDayOf,
  mondayOf,
  monthOf,
} from '#contract/days.ts';
import type { Counter } from './counter.ts';
import type { Caller, Viewer } from '#server/access/actor.ts';
import { BookableDay, Booking } from '#contract/features/planning/bookings/endpoints.ts';
import type { Answer, Input } from '#contract/endpoint.ts';

export const booksFor = rule({ admin: inCenter, parent: hasAuthority });

/** A request is its guardian's alone. The other learns of the day once it is planned. */
export const seesBooking = (viewer: Viewer) =>
  viewer.actor.managesPlanning
    ? sql`true`
    : both(is(bookings.parentId, viewer.actor.parentId), hasAuthority(viewer, bookings.childId));

async function findRows(caller: Caller, which: SQL | undefined) {
  const rows = await caller.tx
    .select({
      booking: bookings,
      childName: children.name,
      parentName: sql<string | null>`${parentNameIn()}`,
      dayId: assignments.id,
      planned: assignments.hours,
    })
    .from(bookings)
    .innerJoin(children, and(eq(children.id, bookings.childId), isNull(children.erasedAt)))
    .leftJoin(parents, eq(parents.id, bookings.parentId))
    .leftJoin(assignments, isItsDay)
    .where(and(seesBooking(caller), which))
    .orderBy(bookings.date, bookings.rank);
  return rows.map(({ booking, dayId, planned, ...names }) => {
    const standing = dayId ? standingSpans({ ...booking, planned }) : [];
    const isGone = booking.status === 'accepted' && standing.length === 0;
    return { ...booking, ...names, standing, status: isGone ? ('cancelled' as const) : booking.status };
  });
}

type Row = Awaited<ReturnType<typeof findRows>>[number];

function present({ actor, now }: Caller, row: Row): Booking {
  const { status, standing, price, freeUntil } = row;
  const isShortened = standing.length > 0 && minutesOfAll(standing) < minutesOf(spanOf(row));
  return {
    ...row,
    start: standing[0]?.start ?? row.startTime,
    end: standing.at(-1)?.end ?? row.endTime,
    price: price === null || isShortened ? null : toEuros(price),
    freeUntil: freeUntil.toISOString(),
    offeredUntil: row.offeredUntil?.toISOString() ?? null,
    canCancel: isOpen(status) || (status === 'accepted' && (actor.managesPlanning || now < freeUntil)),
    isWonBack: actor.managesPlanning ? row.isWonBack : undefined,
  };
}

export const describeBooking = async (caller: Caller, id: string) =>
  present(caller, found((await findRows(caller, eq(bookings.id, id)))[0]));

/** Gives the function that says how full an open request's hours are. */
async function loadMeasurer(scope: Scope, counter: Counter, open: Row[]) {
  const first = open[0];
  const last = open.at(-1);
  if (!first || !last) return undefined;
  const plan = await loadPlanWithHolds(scope, first.date, last.date);
  const offers = await findOffers(scope);
  const adultsFor = await counter.adultCounter(scope);
  return (row: Row): Booking['load'] => {
    const others = othersOn(plan, offers, row);
    const groups = during(stepsOf(staysOf(others)), intervalOf(spanOf(row))).map(({ at }) =>
      others
        .filter(({ stays }) => stays.some(([from, to]) => from <= at && at < to))
        .map(({ childId }) => childId),
    );
    const most = (...added: string[]) =>
      Math.max(...groups.map((group) => adultsFor(row.date, [...group, ...added])));
    return { ...loadOf(plan, others, row), adults: most(), adultsWith: most(row.childId) };
  };
}

function findBookableChildren(caller: Caller) {
  const guardians = jsonList<Named>(
    { id: sql`parent.id`, name: parentNameIn('parent') },
    sql`from ${guardianships} link join ${parents} parent on parent.id = link.parent_id
      where ${caller.actor.managesPlanning} and link.child_id = ${children.id} and link.authority and not link.suspended
        and parent.archived_at is null`,
    sql`link.position`,
  );
  return caller.tx
    .select({ id: children.id, name: children.name, guardians })
    .from(children)
    .where(and(isNull(children.archivedAt), booksFor.where(caller, children.id)))
    .orderBy(alphabetically(children.name));
}

export async function describeBookings(
  caller: Caller,
  counter: Counter,
  month = monthOf(caller.today),
): Promise<Answer<typeof api.listBookings>> {
  const { actor, today } = caller;
  const rows = await findRows(
    caller,
    or(between(bookings.date, firstDayOf(month), lastDayOf(month)), gte(bookings.date, today)),
  );
  const answer = {
    bookings: rows.map((row) => present(caller, row)),
    children: await findBookableChildren(caller),
  };
  if (!actor.managesPlanning) return answer;

  const measure = await loadMeasurer(
    caller,
    counter,
    rows.filter(({ status }) => isOpen(status)),
  );
  const closed = await closedBetween(caller, firstDayOf(month), lastDayOf(month));
  const counted = rows.filter(({ date }) => monthOf(date) === month && !closed.has(date));
  const hoursOf = (some: Row[]) => toHours(minutesOfAll(some.flatMap(({ standing }) => standing)));
  return {
    ...answer,
    bookings: rows.map((row) => ({
      ...present(caller, row),
      load: isOpen(row.status) ? measure?.(row) : undefined,
    })),
    hours: { booked: hoursOf(counted), wonBack: hoursOf(counted.filter(({ isWonBack }) => isWonBack)) },
  };
}

export async function describeWeek(
  caller: Caller,
  { childId, week }: Input<typeof api.getBookableWeek>,
): Promise<BookableDay[]> {
  const { tx, actor, now, today } = caller;
  const monday = mondayOf(week);
  const sunday = addDays(mondayOf(week), 6);
  const plan = await loadPlanWithHolds(caller, monday, sunday);
  const offers = await findOffers(caller);
  const settings = await loadSettings(tx);
  const away = await tx
    .select()
    .from(absences)
    .where(and(eq(absences.childId, childId), gte(absences.lastDay, monday)));
  const { entryDate, exitDate } = found(plan.children.get(childId));

  function obstacleOn(date: Day): BookableDay['obstacle'] {
    if (plan.closed.has(date)) return 'closed';
    if (date < today || (!actor.managesPlanning && cutoffOf(caller, settings, date) <= now))
      return 'past_cutoff';
    if (
      date < (entryDate ?? date) ||
      date > (exitDate ?? date) ||
      daysBetween(today, date) > bookingLimits.daysAhead
    )
      return 'outside_stay';
    return away.some(({ firstDay, lastDay }) => firstDay <= date && date <= lastDay) ? 'absent' : null;
  }

  /** Of a half-day that the child partly has, what is left is offered. */
  function describeHalf(date: Day, half: Span): BookableDay['halves'][number] {
    const [left] = plannedSpans(plan, childId, date)
      .reduce(withoutSpan, [half])
      .toSorted((a, b) => minutesOf(b) - minutesOf(a));
    if (!left || minutesOf(left) < minutesOf(half) / 2) return { ...half, state: 'planned' };
    return {
      ...left,
      state: hasRoomFor(plan, offers, { childId, date, startTime: left.start, endTime: left.end })
        ? 'room'
        : 'full',
    };
  }

  return eachDay(monday, sunday)
    .filter((date) => openingOn(plan.opening, date).length > 0)
    .map((date) => {
      const obstacle = obstacleOn(date);
      return {
        date,
        obstacle,
        halves: obstacle
          ? []
          : halvesOf(openingOn(plan.opening, date)).map((half) => describeHalf(date, half)),
      };
    });
}

export async function bookingTodos(caller: Caller): Promise<TodoItem[]> {
  const { tx, actor, now, today } = caller;
  if (!booksFor.admits(actor)) return [];
  const kind = actor.managesPlanning ? 'bookings_to_answer' : 'places_offered';
  const waiting = actor.managesPlanning
    ? and(eq(bookings.status, 'requested'), gte(bookings.date, today))
    : and(gt(bookings.offeredUntil, now), seesBooking(caller));
  return [{ kind, count: await tx.$count(bookings, waiting), href: bookingsPath }];
}
