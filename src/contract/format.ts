import { firstDayOf, utcMidnight, type Day, type Month } from './days.ts';
import { locales, type Language } from './language.ts';
import type { Euros } from './money.ts';

/** How numbers and days are written in one language: the same in pages, e-mails and documents. */
function createFormat(language: Language) {
  const locale = locales[language];
  const money = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' });
  const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const percent = new Intl.NumberFormat(locale, { style: 'percent' });
  const list = new Intl.ListFormat(locale);

  function days(options: Intl.DateTimeFormatOptions) {
    const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    const hasOrdinal = language === 'fr' && options.day === 'numeric';
    return (day: Day) => {
      const text = format.format(utcMidnight(day));
      return hasOrdinal ? text.replace(/\b1(?=\s)/, '1er') : text;
    };
  }
  const monthAndYear = days({ month: 'long', year: 'numeric' });
  const monthName = days({ month: 'long' });

  return {
    /** 1 234,50 € */
    money: (amount: Euros) => money.format(amount),
    number: (value: number) => number.format(value),
    /** 50 gives "50 %". */
    percent: (value: number) => percent.format(value / 100),
    /** Zoé, Noé et Ilyès */
    list: (items: readonly string[]) => list.format(items),
    /** 04/01/2027 */
    date: days({ day: '2-digit', month: '2-digit', year: 'numeric' }),
    /** 4 janvier 2027 */
    longDate: days({ day: 'numeric', month: 'long', year: 'numeric' }),
    /** lundi 4 janvier */
    day: days({ weekday: 'long', day: 'numeric', month: 'long' }),
    /** 4 janv. */
    shortDay: days({ day: 'numeric', month: 'short' }),
    weekday: days({ weekday: 'long' }),
    shortWeekday: days({ weekday: 'short' }),
    /** janvier 2027 */
    month: (month: Month) => monthAndYear(firstDayOf(month)),
    monthName: (month: Month) => monthName(firstDayOf(month)),
    /** 4 janv. 2027, 08:30 */
    instant: (instant: string | Date, timeZone: string) =>
      new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short', timeZone }),
  };
}

export type Format = ReturnType<typeof createFormat>;

const formats: Partial<Record<Language, Format>> = {};

export function formatIn(language: Language): Format {
  return (formats[language] ??= createFormat(language));
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
