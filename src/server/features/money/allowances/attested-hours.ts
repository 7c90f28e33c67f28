import { cents, sum, type Cents } from '#contract/money.ts';

/*
 * An instalment or a settlement can bill a month for hours that it cannot hold, or for fewer than none. Those
 * hours, and their cost, are attested in the contract's other months.
 */

/** The shortest month, day and night. */
export const minutesInAMonth = 28 * 24 * 60;

/** One contract on one of a payer's invoices. */
export interface BilledMonth {
  /** As the invoice prints them. */
  billedMinutes: number;
  /** Reserved and not deducted, plus extra hours. */
  realMinutes: number;
  /** It has a settlement, or a whole instalment for a part of a month: it is attested for its real hours. */
  isIrregular: boolean;
  /** The contract bills nothing after it. */
  isLast: boolean;
  /** What the payer owes of it. */
  part: Cents;
  rate: Cents;
  share: number;
}

/** For each of a contract's months, oldest first, the hours and the cost to attest. */
export function spreadHours(months: readonly BilledMonth[]): { minutes: number; part: Cents }[] {
  const rows = months.map((month) => ({
    ...month,
    minutes: month.isIrregular
      ? month.realMinutes
      : Math.min(minutesInAMonth, Math.max(0, month.billedMinutes)),
  }));
  let left = rows.reduce((total, row) => total + row.billedMinutes - row.minutes, 0);

  /** Places what is left, oldest month first, taking none past its bound. */
  function place(boundOf: (row: BilledMonth) => number): void {
    for (const row of rows.filter(({ isIrregular }) => !isIrregular)) {
      const room = boundOf(row) - row.minutes;
      const moved = left > 0 ? Math.min(left, Math.max(0, room)) : Math.max(left, Math.min(0, room));
      row.minutes += moved;
      left -= moved;
    }
  }
  place(({ realMinutes }) => realMinutes);
  if (left < 0) place(() => 0);
  else if (rows.some(({ isLast }) => isLast)) place(() => minutesInAMonth);

  const moved = rows.filter(({ minutes, billedMinutes }) => minutes !== billedMinutes);
  const invoiced = sum(moved.map(({ part }) => part));
  for (const row of moved) row.part = cents(Math.round((row.minutes * row.rate * row.share) / 6000));
  const [largest] = moved.toSorted((a, b) => b.minutes - a.minutes);
  if (largest && left === 0)
    largest.part = cents(largest.part + invoiced - sum(moved.map(({ part }) => part)));
  return rows.map(({ minutes, part }) => ({ minutes, part }));
}
