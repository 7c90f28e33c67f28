import { eq, lte } from 'drizzle-orm';
import { daysOfYear, monthOf, yearOf } from '#contract/days.ts';
import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { sharesIn } from '#contract/features/people/children/shares.ts';
import { allocate, cents, minus, sum } from '#contract/money.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { carriedPayments, carriedTotals } from '#server/features/money/takeover/tables.ts';
import { findYearTotals } from '#server/features/money/takeover/totals.ts';
import { children } from '#server/features/people/children/tables.ts';
import { sharesColumn } from '#server/features/people/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Charged } from './rules.ts';

/* What a certificate takes from the centre's former tool. */

type Payment = typeof carriedPayments.$inferSelect;

/** Each payer's share of what a child was billed in a year, and how much of that share was left to pay. */
async function loadBilledParts(tx: Tx, lastYear: number, paid: Payment[]) {
  const rows = await tx
    .select({ totals: carriedTotals, shares: sharesColumn })
    .from(carriedTotals)
    .innerJoin(children, eq(children.id, carriedTotals.childId))
    .where(lte(carriedTotals.year, lastYear))
    .orderBy(carriedTotals.childId, carriedTotals.year);
  return rows.flatMap(({ totals: { childId, year, untilMonth, amount }, shares }) => {
    const ofChild = paid.filter((it) => it.childId === childId && it.year === year);
    const leftByAll = minus(amount, sum(ofChild.map((it) => it.amount)));
    const payers = sharesIn(shares, untilMonth).filter(({ share }) => share > 0);
    return allocate(amount, payers, ({ share }) => share).map(({ parentId, part }) => {
      const left = minus(part, ofChild.find((it) => it.parentId === parentId)?.amount ?? cents(0));
      // One guardian may have paid the other's share.
      return { childId, parentId, billed: part, unpaid: cents(Math.min(left, leftByAll)) };
    });
  });
}

export async function loadCarried(tx: Tx, year: number) {
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  // A year that is wholly billed here has its payments here.
  const lastYear = yearOf(until ?? openingMonth);
  const paid = await tx.select().from(carriedPayments).where(lte(carriedPayments.year, lastYear));
  const parts = await loadBilledParts(tx, lastYear, paid);
  const wereThere = until ? (await findYearTotals({ tx }, until)).filter(({ isExpected }) => isExpected) : [];

  return {
    paid: paid.filter((it) => it.year === year && it.amount > 0),

    /** An opening balance is for the children for whom its payer had something left to pay or, while that is unknown of one, for all who were there. */
    openingOf(parentId: string): Charged {
      const by = (figure: 'unpaid' | 'billed') =>
        parts
          .filter((it) => it.parentId === parentId && it[figure] > 0)
          .map((it) => ({ childId: it.childId, part: it[figure] }));
      const there = wereThere.filter(({ payments }) => payments.some((it) => it.parentId === parentId));
      const isKnown = there.every(
        ({ untilMonth, billed, payments }) =>
          untilMonth && (billed === 0 || payments.some((it) => it.parentId === parentId && it.isEntered)),
      );
      const known = isKnown ? [by('unpaid'), by('billed')] : [];
      const equal = there.map(({ child }) => ({ childId: child.id, part: cents(1) }));
      return { children: known.find((some) => some.length > 0) ?? equal, adjustments: [] };
    },
  };
}

/**
 * The children whose certificates of that year would lack what was paid with the former tool: by anyone
 * (`isForAll`), or else by the payers who were added since the others' payments were entered.
 */
export async function findUncarried(tx: Tx, year: number) {
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  if (!until || yearOf(until) < year) return { isEarlier: false, uncarried: [] };
  const isEarlier = year < yearOf(until);
  const lastMonth = isEarlier ? monthOf(daysOfYear(year).end) : until;
  const uncarried = (await findYearTotals({ tx }, lastMonth))
    .filter(({ holdsCertificate }) => holdsCertificate)
    .map(({ child, payments, paidUntil }) => {
      const isForAll = paidUntil !== lastMonth;
      const unknown = payments.filter(({ isEntered }) => isForAll || !isEntered);
      return { child, isForAll, payerIds: unknown.map(({ parentId }) => parentId) };
    });
  return { isEarlier, uncarried };
}
