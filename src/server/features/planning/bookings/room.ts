import { startOfDay } from '#server/platform/day-range.ts';
import { spanOf } from '#server/features/planning/assignments/booked.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { instantAt } from '#contract/clock-time.ts';
import { during, intervalOf, mostOf, stepsOf } from '#server/features/planning/occupancy/counting.ts';
import { and, eq, gt } from 'drizzle-orm';
import { type Span, timeOfMinute } from '#contract/hours.ts';
import type { Settings } from '#server/features/identity/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import {
  type Plan,
  type Occupant,
  comingOn,
  occupantOf,
  placesIn,
  staysOf,
} from '#server/features/planning/occupancy/plan.ts';
import { type Day, addDays } from '#contract/days.ts';
import { type BookingRow, bookings } from './tables.ts';

export type Wanted = Pick<BookingRow, 'childId' | 'date' | 'startTime' | 'endTime'> & { id?: string };

/** Places are given one at a time in a centre, so that the last one goes to one family. */
export const takePlacesTurn = ({ tx }: Scope) => takeTurn(tx, 'places');

export const findOffers = ({ tx, now }: Scope) =>
  tx
    .select()
    .from(bookings)
    .where(and(eq(bookings.status, 'offered'), gt(bookings.offeredUntil, now)));

/** Who else is there on that day, with those for whom a place is held. */
export function othersOn(plan: Plan, offers: Wanted[], { id, date }: Wanted): Occupant[] {
  const held = offers.filter((offer) => offer.date === date && offer.id !== id);
  return [
    ...comingOn(plan, date),
    ...held.map((offer) => occupantOf(plan, offer.childId, date, [spanOf(offer)])),
  ];
}

/** The figures of the child's section or of the centre, whichever has the fewest places left in those hours. */
export function loadOf(plan: Plan, others: Occupant[], wanted: Wanted) {
  const own = occupantOf(plan, wanted.childId, wanted.date, null).sectionId;
  const figures = [own, null].map((sectionId) => {
    const steps = stepsOf(staysOf(others.filter((other) => !sectionId || other.sectionId === sectionId)));
    const booked = mostOf(during(steps, intervalOf(spanOf(wanted))));
    const places = placesIn(plan, wanted.date, sectionId);
    const section = plan.sections.find(({ id }) => id === sectionId)?.name ?? null;
    return { booked, places, section, left: (places ?? Number.MAX_SAFE_INTEGER) - booked };
  });
  const { left, ...tightest } = only(figures.toSorted((a, b) => a.left - b.left));
  return { ...tightest, hasRoom: left > 0 };
}

export const hasRoomFor = (plan: Plan, offers: Wanted[], wanted: Wanted) =>
  loadOf(plan, othersOn(plan, offers, wanted), wanted).hasRoom;

/** It fits only because another child is away. */
export function takesFreedPlace(plan: Plan, wanted: Wanted): boolean {
  const fits = (others: Occupant[]) => loadOf(plan, others, wanted).hasRoom;
  return fits(comingOn(plan, wanted.date)) && !fits(plan.days.get(wanted.date) ?? []);
}

export function plannedSpans(plan: Plan, childId: string, date: Day): Span[] {
  const stays = plan.days.get(date)?.find((occupant) => occupant.childId === childId)?.stays ?? [];
  return stays.map(([from, to]) => ({ start: timeOfMinute(from), end: timeOfMinute(to) }));
}

/** A time that the clocks skip counts as the start of its day. */
export const instantOn = ({ center }: Scope, date: Day, time: string) =>
  instantAt(date, time, center.timeZone) ?? startOfDay(date, center.timeZone);

export const cutoffOf = (scope: Scope, { bookingCutoffDays, bookingCutoffTime }: Settings, date: Day) =>
  instantOn(scope, addDays(date, -bookingCutoffDays), bookingCutoffTime);
