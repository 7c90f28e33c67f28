import { decodeHTML } from 'entities';
import { isDay, type Day } from '#contract/days.ts';
import { maskedIban } from '#contract/features/identity/centers/rules.ts';
import { cents, type Cents } from '#contract/money.ts';

/** One line of a statement. A debit is below zero. */
export interface Movement {
  date: Day;
  amount: Cents;
  label: string;
  currency: string;
  /** For a debit that came back: the reference that it was sent with, and why. */
  returned?: { reference: string; reason: string };
}

/** Day first, or ISO, with or without a time. */
export function dayOf(cell: string): Day | undefined {
  const iso = /^(\d{4})([/.-]?)(\d{2})\2(\d{2})(?:[T ]\d.*)?$/.exec(cell);
  const french = /^(\d{1,2})[/. -](\d{1,2})[/. -](\d{4}|\d{2})(?:[T ,]+\d{1,2}[:h].*)?$/.exec(cell);
  const [year = '', month = '', day = ''] = iso
    ? [iso[1], iso[3], iso[4]]
    : [french?.[3], french?.[2], french?.[1]];
  const date = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(date) ? date : undefined;
}

const unsigned =
  /^(?<whole>\d+|\d{1,3}(?:(?<mark>[.,'])\d{3})(?:\k<mark>\d{3})*)(?:(?!\k<mark>(?<=[.,']))[.,](?<part>\d{1,2})(?:00|0{4,}\d*)?)?$/;

/** Undefined when it is no amount, or could be two, as "1.234" could. A space only parts thousands. */
export function amountOf(cell: string): Cents | undefined {
  const bare = cell
    .replace(/€|\beuros?\b|EUR/gi, '')
    .replace(/(?<!\d)\s+|\s+(?!\d)|\s(?=\d{3}(?!\d))/g, '')
    .replace(/[−–]/g, '-');
  const [, before = '', digits = '', after = ''] = /^([(+-]?)([\d.,']+)([)+-]?)$/.exec(bare) ?? [];
  const { whole, part } = unsigned.exec(digits)?.groups ?? {};
  if (!whole || whole.length > 13 || /^\d{1,3}[.,]\d{3}$/.test(digits)) return undefined;
  const amount = Number(whole.replace(/\D/g, '')) * 100 + Number((part ?? '').padEnd(2, '0'));
  return cents(/[(-]/.test(before + after) ? -amount : amount);
}

/** On one line, and without the account number that some banks add. */
export function labelOf(...parts: (string | undefined)[]): string {
  const text = decodeHTML([...new Set(parts)].filter(Boolean).join(' ').slice(0, 2000))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const mask = (iban: string) => maskedIban(iban.replaceAll(' ', '').toUpperCase());
  return text
    .replace(/FR\d{2}(?: ?\d){10}(?: ?[A-Z\d]){11}(?: ?\d){2}/gi, mask)
    .replace(/\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3}\b|[A-Z\d]{1,3})?/g, (it) =>
      // A debit's own reference is 32 hexadecimal digits.
      /\d{8}/.test(it.replaceAll(' ', '')) && !/^[\dA-F]{32}$/.test(it) ? mask(it) : it,
    )
    .slice(0, 500);
}
