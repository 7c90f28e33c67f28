import { groupBy } from '#contract/lists.ts';
import type { Scope } from '#server/platform/scope.ts';
import { jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import { sql } from 'drizzle-orm';
import { assignments } from './tables.ts';
import { type Span, commonSpans, joinSpans } from '#contract/hours.ts';
import { type Day, firstDay, lastDay } from '#contract/days.ts';
import { type BookingRow, bookings } from '#server/features/planning/bookings/tables.ts';

/* An accepted booking follows its planned day: staff who remove or shorten that day also spare the family its price. */

export const spanOf = ({ startTime, endTime }: Pick<BookingRow, 'startTime' | 'endTime'>): Span => ({
  start: startTime,
  end: endTime,
});

export const isItsDay = sql`${bookings.status} = 'accepted' and ${assignments.id} = ${bookings.assignmentId}
  and ${assignments.date} = ${bookings.date} and ${assignments.childId} = ${bookings.childId}`;

export interface AcceptedHours extends Pick<
  BookingRow,
  'childId' | 'parentId' | 'date' | 'startTime' | 'endTime'
> {
  planned: Span[] | null;
}

/** The accepted bookings of a range, as one column of a larger statement. */
export const acceptedHoursColumn = (first: Day, last: Day, childIds?: string[]) =>
  jsonList<AcceptedHours>(
    {
      childId: bookings.childId,
      parentId: bookings.parentId,
      date: bookings.date,
      startTime: bookings.startTime,
      endTime: bookings.endTime,
      planned: assignments.hours,
    },
    sql`from ${bookings} join ${assignments} on ${isItsDay}
      where ${bookings.date} between ${first} and ${last} and ${childIds ? sql`${bookings.childId} = any(${sql.param(childIds)})` : sql`true`}`,
    sql`${bookings.rank}`,
  );

export function standingSpans(booking: Pick<AcceptedHours, 'startTime' | 'endTime' | 'planned'>): Span[] {
  return commonSpans([spanOf(booking)], booking.planned ?? [spanOf(booking)]);
}

/** By day, the hours that a child's bookings hold. */
export async function bookedSpansOf({ tx }: Scope, childId: string): Promise<Map<Day, Span[]>> {
  const { booked } = only(
    await rowsOf<{ booked: AcceptedHours[] }>(
      tx,
      sql`select ${acceptedHoursColumn(firstDay, lastDay, [childId])} as booked`,
    ),
  );
  const standing = booked.filter((booking) => standingSpans(booking).length > 0);
  return new Map(
    [...groupBy(standing, ({ date }) => date)].map(([date, theirs]) => [
      date,
      joinSpans(theirs.flatMap(standingSpans)),
    ]),
  );
}
