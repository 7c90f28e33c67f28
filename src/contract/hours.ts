import { addDays, type Day } from '#contract/days.ts';

/** Hours on one weekday, `HH:MM` to `HH:MM`. Monday is 1. */
export interface Slot {
  weekday: number;
  start: string;
  end: string;
}

export type Span = Pick<Slot, 'start' | 'end'>;

export const maxSlotsADay = 3;

export function minuteOfDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

export function minutesOf({ start, end }: Span): number {
  return minuteOfDay(end) - minuteOfDay(start);
}

export function minutesOfAll(slots: Span[]): number {
  return slots.reduce((total, slot) => total + minutesOf(slot), 0);
}

/** Some day that falls on this weekday, for a format to name it by. */
export function dayOfWeekday(weekday: number): Day {
  return addDays('2024-01-01' as Day, weekday - 1);
}

/** Minutes as decimal hours, to two places: 11,350 is 189.17. For showing only. */
export function toHours(minutes: number): number {
  return (Math.sign(minutes) * Math.round((Math.abs(minutes) * 100) / 60)) / 100 + 0;
}

export function timeOfMinute(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** A week's slots on one weekday. */
export function spansOn(week: readonly Slot[], weekday: number): Span[] {
  return week.filter((slot) => slot.weekday === weekday).map(({ start, end }) => ({ start, end }));
}

/** "07:30–08:30, 16:30–18:30" */
export const spansText = (spans: readonly Span[]) =>
  spans.map(({ start, end }) => `${start}–${end}`).join(', ');

/** Sorts spans, and merges those that touch or overlap. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start.localeCompare(b.start))) {
    const last = joined.at(-1);
    if (!last || last.end < start) joined.push({ start, end });
    else if (last.end < end) last.end = end;
  }
  return joined;
}

/** The hours that both lists cover. */
export function commonSpans(some: readonly Span[], others: readonly Span[]): Span[] {
  const overlaps = some.flatMap((a) =>
    others.map((b) => ({ start: a.start > b.start ? a.start : b.start, end: a.end < b.end ? a.end : b.end })),
  );
  return joinSpans(overlaps.filter(({ start, end }) => start < end));
}

export function withoutSpan(spans: readonly Span[], { start, end }: Span): Span[] {
  return commonSpans(spans, [
    { start: '00:00', end: start },
    { start: end, end: '24:00' },
  ]);
}

/** Where a morning ends and an afternoon starts. */
export const midday = '13:00';
