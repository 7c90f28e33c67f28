import { capitalise, formatIn } from '#contract/format.ts';
import { type Month, monthNumberOf, toMonth, yearOf } from '#contract/days.ts';
import type { Language } from '#contract/language.ts';
import { cents } from '#contract/money.ts';

/** A family gets the CMG only at this hourly price or less, and from this many hours a month. */
export const cmgLimits = { hourlyRate: cents(10_00), hours: 16 };

export const cmgWarnings = ['price_too_high', 'too_few_hours'] as const;
export type CmgWarning = (typeof cmgWarnings)[number];

export const defaultOpeningHours = 10;

/** A month's name or, for the totals that come from another tool, the months that they cover. */
export function periodName(month: Month, carriedUntil: Month | null | undefined, language: Language): string {
  const format = formatIn(language);
  const isSpan = month === carriedUntil && monthNumberOf(month) > 1;
  const from = isSpan ? `${format.monthName(toMonth(yearOf(month), 1))} – ` : '';
  return capitalise(from + format.month(month));
}
