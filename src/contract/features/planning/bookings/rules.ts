import { type Span, commonSpans, midday } from '#contract/hours.ts';

/** `waiting` has no room yet. `offered` holds a place until its family answers. */
export const openStatuses = ['requested', 'waiting', 'offered'] as const;
export const bookingStatuses = [...openStatuses, 'accepted', 'declined', 'cancelled', 'lapsed'] as const;
export type BookingStatus = (typeof bookingStatuses)[number];

export const isOpen = (status: BookingStatus) => openStatuses.some((open) => open === status);

export const bookingLimits = { daysAhead: 366, openOfAChild: 60 };

export const bookingsPath = '/bookings';

const minute = 60_000;

/** An offer is held for a third of the time that is left, from half an hour to a day, so that others still get a turn. */
export function offerEnd(now: Date, careStarts: Date): Date {
  const left = careStarts.getTime() - now.getTime();
  return new Date(now.getTime() + Math.min(left, 24 * 60 * minute, Math.max(30 * minute, left / 3)));
}

export function halvesOf(opening: readonly Span[]): Span[] {
  return [
    { start: '00:00', end: midday },
    { start: midday, end: '24:00' },
  ].flatMap((half) => commonSpans(opening, [half]));
}
