const minuteOf = (instant: Date | string) => Math.floor(new Date(instant).getTime() / 60_000);

/** Counted between the minutes that the clock showed, so that 08:00 to 09:00 is always 60. */
export function minutesBetween(from: Date | string, to: Date | string): number {
  return minuteOf(to) - minuteOf(from);
}

/** 7 h 05 */
export function durationText(minutes: number): string {
  return `${Math.floor(minutes / 60)}\u00a0h\u00a0${String(minutes % 60).padStart(2, '0')}`;
}
