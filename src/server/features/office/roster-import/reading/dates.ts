import { addDays, dayAt, isDay, isInstant, type Day } from '#contract/days.ts';
import type { DateOrder } from '#contract/features/office/roster-import/rules.ts';
import { fold } from '#contract/names.ts';

const monthNames = [
  'janvier january',
  'fevrier february',
  'mars march',
  'avril april',
  'mai may',
  'juin june',
  'juillet july',
  'aout august',
  'septembre september',
  'octobre october',
  'novembre november',
  'decembre december',
].map((names) => names.split(' '));

const weekday =
  /^(?:le )?(?:(?:lun|mar|mer|jeu|ven|sam|dim|mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? (?=.*\d\W+\w+\W+\d|\D+\d+\D+\d))?/;
const time = /(?:t|,? (?:a )?)\d{1,2}[:h]\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m|z|utc|[+-]\d\d(?::?\d\d)?)?$/;

/** Excel counts it as day 1, and counts a 29 February 1900 that never was. */
const excelStart = '1900-01-01' as Day;

function monthNamed(word: string): string | undefined {
  const [month, ...others] = monthNames.flatMap((names, index) =>
    names.some((name) => name.startsWith(word)) ? [index + 1] : [],
  );
  return month && word.length >= 3 && others.length === 0 ? String(month) : undefined;
}

function dayOf(year = '', month = '', day = ''): Day | undefined {
  const text = `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(text) ? text : undefined;
}

function partsOf(text: string): string[] {
  // 20240229, 29022024, and 4032025 once a spreadsheet has taken its zero.
  const packed = /^(20\d\d)([01]\d)(\d\d)$/.exec(text) ?? /^(\d\d?)(\d\d)(20\d\d)$/.exec(text);
  if (packed) return packed.slice(1);
  return text
    .replace(/(?<=\d)(er|st|nd|rd|th)\b( of)?/, '')
    .split(/[\s,./\u2010-\u2015-]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/)
    .filter(Boolean);
}

/** The day that a cell names under each order. They differ only for a date such as 04/03/2025. */
export function readingsOf(cell: string, timeZone: string): Record<DateOrder, Day | undefined> {
  const either = (day?: Day) => ({ 'day-first': day, 'month-first': day });
  if (cell.length > 60) return either();
  // A program that keeps days as instants writes a midnight in Paris as 23:00 the day before.
  const instant = cell.replace(' ', 'T');
  if (isInstant(instant) && !instant.includes('T00:00')) return either(dayAt(new Date(instant), timeZone));

  const text = fold(cell.normalize('NFKC')).replace(time, '').replace(weekday, '');
  const [, serial] = /^([3-6]\d{4})(?:[.,]\d+)?$/.exec(text) ?? [];
  if (serial) return either(addDays(excelStart, Number(serial) - 2));

  const [first = '', second = '', third, ...more] = partsOf(text);
  if (third === undefined || more.length > 0) return either();
  if (first.length === 4 && /^\d/.test(first))
    return either(dayOf(first, monthNamed(second) ?? second, third));
  if (/^\D/.test(first)) return either(dayOf(third, monthNamed(first), second));
  if (/^\D/.test(second)) return either(dayOf(third, monthNamed(second), first));
  return { 'day-first': dayOf(third, second, first), 'month-first': dayOf(third, first, second) };
}
