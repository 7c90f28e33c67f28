import { loadPlanWithHolds } from '#server/features/planning/occupancy/holds.ts';
import { subquery } from '#server/platform/db/sql.ts';
import { spanOf } from '#server/features/planning/assignments/booked.ts';
import { presentChildren } from '#server/access/relationships.ts';
import { placeGiven } from './messages.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { hasRoomFor, instantOn, plannedSpans, takePlacesTurn } from './room.ts';
import { guardianships } from '#server/features/people/children/tables.ts';
import { commonSpans } from '#contract/hours.ts';
import { checkRoom } from '#server/features/planning/occupancy/overbooking.ts';
import { changeBooking } from './announce.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQLWrapper, and, between, eq, inArray, sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import { type BookingStatus, offerEnd, openStatuses } from '#contract/features/planning/bookings/rules.ts';
import { type BookingRow, bookings } from './tables.ts';

/** For a query on bookings: the child is still here, and whoever asked still answers for them. */
export const isStillTheirs = (scope: Scope) =>
  subquery<boolean>(sql`${bookings.childId} in ${presentChildren(scope)} and (${bookings.parentId} is null or exists (
    select from ${guardianships} link join ${parents} parent on parent.id = link.parent_id
    where link.child_id = ${bookings.childId} and link.parent_id = ${bookings.parentId}
      and link.authority and not link.suspended and parent.archived_at is null))`);

export const isDeclaredAbsent = (childId: SQLWrapper | string, date: SQLWrapper | Day) =>
  subquery<boolean>(
    sql`exists (select from ${absences} away where away.child_id = ${childId} and ${date}::date between away.first_day and away.last_day)`,
  );

/** Ends the requests that can no longer be met, then offers each free place to whoever has waited longest for it. */
export async function reviewRequests(scope: Scope): Promise<void> {
  const { tx, now } = scope;
  await takePlacesTurn(scope);
  const open = await tx
    .select({
      booking: bookings,
      isTheirs: isStillTheirs(scope),
      isAway: isDeclaredAbsent(bookings.childId, bookings.date),
    })
    .from(bookings)
    .where(inArray(bookings.status, openStatuses))
    .orderBy(bookings.rank);
  const dates = open.map(({ booking }) => booking.date).toSorted();
  const first = dates[0];
  const last = dates.at(-1);
  if (!first || !last) return;
  const plan = await loadPlanWithHolds(scope, first, last);
  const startOf = ({ date, startTime }: BookingRow) => instantOn(scope, date, startTime);

  const live: BookingRow[] = [];
  for (const { booking, isTheirs, isAway } of open) {
    const { childId, date, offeredUntil } = booking;
    const isOver = (offeredUntil ?? startOf(booking)) <= now;
    const isMoot =
      isAway ||
      plan.closed.has(date) ||
      date > (plan.children.get(childId)?.exitDate ?? date) ||
      commonSpans(plannedSpans(plan, childId, date), [spanOf(booking)]).length > 0;
    if (isOver || isMoot || !isTheirs) await changeBooking(scope, booking, { status: 'lapsed' }, 'parent');
    else live.push(booking);
  }

  const offers: BookingRow[] = [];
  const having = (status: BookingStatus) => live.filter((booking) => booking.status === status);
  for (const booking of having('offered')) {
    if (hasRoomFor(plan, offers, booking)) offers.push(booking);
    else await changeBooking(scope, booking, { status: 'waiting' }, 'parent');
  }
  for (const booking of having('waiting').filter(({ parentId }) => parentId)) {
    if (!hasRoomFor(plan, offers, booking)) continue;
    offers.push(
      await changeBooking(
        scope,
        booking,
        { status: 'offered', offeredUntil: offerEnd(now, startOf(booking)) },
        'parent',
      ),
    );
  }
  for (const booking of having('requested'))
    if (!hasRoomFor(plan, offers, booking))
      await changeBooking(scope, booking, { status: 'waiting' }, 'nobody');
}

/** Call it once an absence has been withdrawn: a family cannot take back a place that has gone to another. */
export async function refuseIfGiven(scope: Scope, childId: string, first: Day, last: Day): Promise<void> {
  await takePlacesTurn(scope);
  const days = await scope.tx
    .select({ childId: assignments.childId, date: assignments.date, hours: assignments.hours })
    .from(assignments)
    .where(
      and(
        eq(assignments.childId, childId),
        between(assignments.date, first, last),
        sql`${assignments.date} in (select date from ${bookings} where status = 'accepted' and is_won_back)`,
      ),
    );
  const { overCapacity } = await checkRoom(scope, { days });
  if (overCapacity) throw placeGiven(overCapacity.date);
}
