import { minuteOfDay, type Span } from '#contract/hours.ts';

interface Expected {
  status: string;
  hours: Span[];
  /** A day that only takes the opening hours has no time of arrival. */
  hasOwnHours: boolean;
  delay?: { expectedAt: string | null } | null;
}

const graceMinutes = 10;

/** The hours that are under way or next or, once all are over, the last. */
export const currentSpan = (hours: Span[], time: string) =>
  hours.find(({ end }) => end > time) ?? hours.at(-1);

/** `late` has not come, and `overdue` should have left. A delay that was announced moves the time. */
export function punctualityOf(
  { status, hours, hasOwnHours, delay }: Expected,
  time: string,
): 'late' | 'overdue' | undefined {
  const isPast = (due: string) => minuteOfDay(time) > minuteOfDay(due) + graceMinutes;
  const span = currentSpan(hours, time);
  if (!span) return undefined;
  if (status === 'expected')
    return hasOwnHours && isPast(span.start) && isPast(delay?.expectedAt ?? span.start) ? 'late' : undefined;
  const begun = hours.findLast(({ start }) => minuteOfDay(start) <= minuteOfDay(time) + graceMinutes);
  return status === 'here' && begun && isPast(begun.end) ? 'overdue' : undefined;
}
