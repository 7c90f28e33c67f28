import { daysOfYear, monthOf, yearOf } from '#contract/days.ts';
import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { lte } from 'drizzle-orm';
import { loadSettings } from '#server/features/identity/index.ts';
import { findYearTotals } from '#server/features/money/takeover/totals.ts';
import { minus, sum, cents } from '#contract/money.ts';
import { carriedPayments, carriedTotals } from '#server/features/money/takeover/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Charged } from './rules.ts';

/* What a certificate takes from the centre's former tool. */

export async function loadCarried(tx: Tx, year: number) {
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  // A year that is wholly billed here has its payments here.
  const lastYear = yearOf(until ?? openingMonth);
  const paid = await tx.select().from(carriedPayments).where(lte(carriedPayments.year, lastYear));
  const totals = await tx.select().from(carriedTotals).where(lte(carriedTotals.year, lastYear));
  const wereThere = until ? (await findYearTotals({ tx }, until)).filter(({ isExpected }) => isExpected) : [];
  const paidFor = ({ childId, year: paidIn }: (typeof totals)[number]) =>
    sum(paid.filter((it) => it.childId === childId && it.year === paidIn).map(({ amount }) => amount));

  return {
    paid: paid.filter((it) => it.year === year),

    /** An opening balance is for the children who had something left to pay or, while one's totals are unknown, for all who were there. */
    openingOf(parentId: string, childIds: string[]): Charged {
      const isTheirs = (childId: string) =>
        childIds.includes(childId) || paid.some((it) => it.childId === childId && it.parentId === parentId);
      const theirs = totals.filter(({ childId }) => isTheirs(childId));
      const unpaid = theirs
        .map((it) => ({ childId: it.childId, part: minus(it.amount, paidFor(it)) }))
        .filter(({ part }) => part > 0);
      const billed = theirs
        .map(({ childId, amount }) => ({ childId, part: amount }))
        .filter(({ part }) => part > 0);
      const there = wereThere.filter(({ payments }) => payments.some((it) => it.parentId === parentId));
      const equal = there.map(({ child }) => ({ childId: child.id, part: cents(1) }));
      const known = there.every(({ untilMonth }) => untilMonth) ? [unpaid, billed] : [];
      return { children: known.find((parts) => parts.length > 0) ?? equal, adjustments: [] };
    },
  };
}

/** The children whose certificates of that year would lack what was paid with the former tool. */
export async function findUncarried(tx: Tx, year: number) {
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  if (!until || yearOf(until) < year) return [];
  const isAsked = yearOf(until) === year;
  return (await findYearTotals({ tx }, isAsked ? until : monthOf(daysOfYear(year).end)))
    .filter(({ holdsCertificate }) => holdsCertificate)
    .map(({ child, payments }) => ({ child, isAsked, payerIds: payments.map(({ parentId }) => parentId) }));
}
