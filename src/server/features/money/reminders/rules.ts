import { dayAt, daysBetween, type Day } from '#contract/days.ts';
import type { Center } from '#server/platform/scope.ts';

export const cotisationNoticeDays = 7;

/** The nearest comes first: after downtime, only the one that still holds goes out. */
const trialNotices = [1, 7];

/** From 9:00 until 19:00 where the centre is. A reminder makes a phone ring. */
export function isDecentHour(now: Date, timeZone: string): boolean {
  const hour = Number(now.toLocaleString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  return hour >= 9 && hour < 19;
}

/** The notice that a trial has reached, if it is running and has reached one. */
export function trialNotice(center: Center, now: Date): { notice: number; endsOn: Day } | undefined {
  if (center.trialEndsAt <= now) return undefined;
  const endsOn = dayAt(center.trialEndsAt, center.timeZone);
  const daysLeft = daysBetween(dayAt(now, center.timeZone), endsOn);
  const notice = trialNotices.find((days) => daysLeft <= days);
  return notice === undefined ? undefined : { notice, endsOn };
}
