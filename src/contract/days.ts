import type { $brand } from 'zod';
/** A calendar day, `YYYY-MM-DD`. Days compare and sort as strings. */
export type Day = string & $brand<'Day'>;
/** A calendar month, `YYYY-MM`. */
export type Month = string & $brand<'Month'>;

/** The bounds of every day the product accepts. `firstDay` also stands for "since always". */
export const firstDay = '1900-01-01' as Day;
export const lastDay = '2199-12-31' as Day;
export const firstMonth = '1900-01' as Month;

const millisecondsPerDay = 86_400_000;

/** Midnight UTC: the only instant that day arithmetic uses, so that no zone can shift a day. */
export function utcMidnight(day: Day): Date {
  return new Date(`${day}T00:00:00Z`);
}

function utcDay(date: Date): Day {
  return date.toISOString().slice(0, 10) as Day;
}

export function isDay(text: string): text is Day {
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || text < firstDay || text > lastDay) return false;
  const date = utcMidnight(text as Day);
  return !Number.isNaN(date.getTime()) && utcDay(date) === text;
}

export function isMonth(text: string): text is Month {
  return isDay(`${text}-01`);
}

export function isInstant(text: string): boolean {
  const shape = /^T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;
  return isDay(text.slice(0, 10)) && shape.test(text.slice(10));
}

export function isTimeZone(name: string): boolean {
  try {
    return /^[A-Za-z]/.test(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The day that it is at `instant` in `timeZone`. */
export function dayAt(instant: Date, timeZone: string): Day {
  let format = dayFormats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
    dayFormats.set(timeZone, format);
  }
  const [month, day, year] = format.format(instant).match(/\d+/g) ?? [];
  return `${year}-${month}-${day}` as Day;
}

/** Reads a value that the API accepts either as a day or as an instant. */
export function dayFrom(dayOrInstant: string, timeZone: string): Day {
  return isDay(dayOrInstant) ? dayOrInstant : dayAt(new Date(dayOrInstant), timeZone);
}

/* Reading and writing dates is much of what pricing a month or planning a year costs, so each day is converted once. */
const ranks = new Map<Day, number>();
const daysByRank = new Map<number, Day>();

/** Days since 1970. */
function rankOf(day: Day): number {
  let rank = ranks.get(day);
  if (rank === undefined) ranks.set(day, (rank = utcMidnight(day).getTime() / millisecondsPerDay));
  return rank;
}

export function addDays(day: Day, count: number): Day {
  const rank = rankOf(day) + count;
  let later = daysByRank.get(rank);
  if (!later) daysByRank.set(rank, (later = utcDay(new Date(rank * millisecondsPerDay))));
  return later;
}

/** Positive when `to` is later than `from`. */
export function daysBetween(from: Day, to: Day): number {
  return rankOf(to) - rankOf(from);
}

/** Every day of a range, both ends included. */
export function eachDay(from: Day, to: Day): Day[] {
  return Array.from({ length: Math.max(0, daysBetween(from, to) + 1) }, (_, index) => addDays(from, index));
}

/** 1 for Monday, 7 for Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(rankOf(day) * millisecondsPerDay).getUTCDay() || 7;
}

export function isWorkday(day: Day): boolean {
  return weekdayOf(day) <= 5;
}

export function mondayOf(day: Day): Day {
  return addDays(day, 1 - weekdayOf(day));
}

export function monthOf(day: Day): Month {
  return day.slice(0, 7) as Month;
}

export function toMonth(year: number, month: number): Month {
  return monthOf(utcDay(new Date(Date.UTC(year, month - 1))));
}

export function yearOf(period: Day | Month): number {
  return Number(period.slice(0, 4));
}

/** 1 for January. */
export function monthNumberOf(period: Day | Month): number {
  return Number(period.slice(5, 7));
}

export function addMonths(month: Month, count: number): Month {
  return toMonth(yearOf(month), monthNumberOf(month) + count);
}

export function firstDayOf(month: Month): Day {
  return `${month}-01` as Day;
}

export function lastDayOf(month: Month): Day {
  return addDays(firstDayOf(addMonths(month, 1)), -1);
}

export function isFinished(month: Month, today: Day): boolean {
  return lastDayOf(month) < today;
}

/** The same day of the month, `count` months on, or that month's last day when it is shorter. */
export function addMonthsToDay(day: Day, count: number): Day {
  const month = addMonths(monthOf(day), count);
  const sameDay = `${month}${day.slice(7)}` as Day;
  return day.slice(8) <= '28' || sameDay <= lastDayOf(month) ? sameDay : lastDayOf(month);
}

/** Whole months lived. Someone born on 29 February turns a year older on 28 February. */
export function ageInMonths(birthDate: Day, today: Day): number {
  const months = (yearOf(today) - yearOf(birthDate)) * 12 + monthNumberOf(today) - monthNumberOf(birthDate);
  return Math.max(0, addMonthsToDay(birthDate, months) <= today ? months : months - 1);
}

export function daysOfYear(year: number): { start: Day; end: Day } {
  return { start: `${year}-01-01` as Day, end: `${year}-12-31` as Day };
}
