import { cents } from '#contract/money.ts';

/** A family gets the CMG only at this hourly price or less, and from this many hours a month. */
export const cmgLimits = { hourlyRate: cents(10_00), hours: 16 };

export const cmgWarnings = ['price_too_high', 'too_few_hours'] as const;
export type CmgWarning = (typeof cmgWarnings)[number];

export const defaultOpeningHours = 10;
