import { locales, type Language } from '#contract/language.ts';
import { parseAmount } from '#web/lib/amounts.ts';

/* An effort rate is held in millionths, and read or typed as a percentage: 619 is 0.0619. */

const perPercent = 10_000;

/** From 0.0001 to 0.9999, with a comma or a point. */
export const effortPattern = String.raw`\s*0?[.,](?!0*\s*$)\d{1,4}\s*`;

export function effortText(effort: number, language: Language): string {
  return (effort / perPercent).toLocaleString(locales[language], { minimumFractionDigits: 4 });
}

export function parseEffort(text: string): number {
  return Math.round(parseAmount(text) * perPercent);
}
