import { groupBy } from '#contract/lists.ts';
import type { Month } from '#contract/days.ts';
import { countsFor } from '#contract/features/money/billing/rules.ts';
import type { StatedFigure } from '#contract/features/money/billing/rules.ts';
import { allocate, cents, sum, type Cents } from '#contract/money.ts';

/** What a statement charges its payer, child by child. */
export interface Charged {
  children: readonly { childId: string; part: Cents }[];
  adjustments: readonly { childId: string; amount: Cents; excludedFrom?: StatedFigure[] }[];
}

/** Takes the place of a child, for the money that pays what no certificate counts. */
export const uncertified = '';

interface Weight {
  childId: string;
  weight: number;
}

/**
 * Each child's part of a statement, with the adjustments that name them. Money paid ahead, on a month
 * that charges nothing yet, goes equally to the children on it, or else to all of the payer's.
 */
export function weightsOf(charged: Charged | undefined, payersChildIds: readonly string[]): Weight[] {
  const { adjustments = [] } = charged ?? {};
  const isCounted = countsFor('tax');
  // A discount always lowers what is certified, since it was never paid.
  const left = sum(adjustments.filter((line) => !isCounted(line)).map(({ amount }) => amount));
  const lines = [
    ...(charged?.children ?? []).map(({ childId, part }) => ({ childId, amount: part })),
    ...adjustments.map((line) => (left > 0 && !isCounted(line) ? { ...line, childId: uncertified } : line)),
  ];
  const named = [...new Set(lines.map(({ childId }) => childId))];
  // A statement below zero is refunded, for the children whose contracts left the credit.
  const sign = sum(lines.map(({ amount }) => amount)) < 0 ? -1 : 1;
  const weights = named
    .map((childId) => ({
      childId,
      weight: sign * sum(lines.filter((line) => line.childId === childId).map(({ amount }) => amount)),
    }))
    .filter(({ weight }) => weight > 0);
  if (weights.length > 0) return weights;
  return (named.length > 0 ? named : payersChildIds).map((childId) => ({ childId, weight: 1 }));
}

/** What one payer paid in the year on one month's statement, less refunds. */
interface PaidMonth {
  month: Month;
  paid: Cents;
  cesu: Cents;
  weights: Weight[];
}

export interface ChildYear {
  childId: string;
  /** Below zero when the year's refunds pass its payments. */
  total: Cents;
  cesu: Cents;
  months: { month: Month; amount: Cents }[];
}

/** A month's payments are divided together, so that one paid in full gives each child exactly their part. */
function divide({ month, paid, cesu, weights }: PaidMonth) {
  const parts = allocate(paid, weights, ({ weight }) => weight).map(({ part, ...child }) => ({
    ...child,
    month,
    amount: part,
  }));
  // In proportion to those parts, so that rounding never gives a child more in vouchers than in all.
  return allocate(cesu, parts, ({ amount, weight }) => (paid > 0 ? amount : weight));
}

/** One payer's year. The children's totals and `withoutChild` add up to what was paid. */
export function divideYear(paidMonths: readonly PaidMonth[]): { children: ChildYear[]; withoutChild: Cents } {
  const parts = paidMonths.flatMap(divide);
  const children = [...new Set(parts.map(({ childId }) => childId))].map((childId) => {
    const theirs = parts.filter((part) => part.childId === childId);
    const total = sum(theirs.map(({ amount }) => amount));
    // Vouchers that were refunded by transfer are no longer part of what was paid.
    const cesu = cents(Math.max(0, Math.min(total, sum(theirs.map(({ part }) => part)))));
    const months = [...groupBy(theirs, ({ month }) => month)]
      .map(([month, same]) => ({ month, amount: sum(same.map(({ amount }) => amount)) }))
      .filter(({ amount }) => amount !== 0);
    return { childId, total, cesu, months };
  });
  const unplaced = paidMonths.filter(({ weights }) => weights.length === 0);
  return { children, withoutChild: sum(unplaced.map(({ paid }) => paid)) };
}
