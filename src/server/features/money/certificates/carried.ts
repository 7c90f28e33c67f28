import { lte } from 'drizzle-orm';
import { addMonths, daysOfYear, lastDayOf, monthOf, yearOf, type Month } from '#contract/days.ts';
import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { shareOf, sharesSinceJanuary } from '#contract/features/people/children/shares.ts';
import { cents, sum } from '#contract/money.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { carriedPayments, carriedTotals } from '#server/features/money/takeover/tables.ts';
import { runsBetween } from '#server/features/money/takeover/payers.ts';
import { findYearTotals } from '#server/features/money/takeover/totals.ts';
import { children } from '#server/features/people/children/tables.ts';
import { sharesColumn } from '#server/features/people/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Charged } from './rules.ts';

/* What a certificate takes from the centre's former tool. */

export async function loadCarried(tx: Tx, year: number) {
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  // A year that is wholly billed here has its payments here.
  const lastMonth = until ?? openingMonth;
  const paid = await tx
    .select()
    .from(carriedPayments)
    .where(lte(carriedPayments.year, yearOf(lastMonth)));
  const totals = await tx
    .select()
    .from(carriedTotals)
    .where(lte(carriedTotals.year, yearOf(lastMonth)));
  const wereThere = until ? (await findYearTotals({ tx }, until)).filter(({ isExpected }) => isExpected) : [];
  const shared = until ? await tx.select({ id: children.id, shares: sharesColumn }).from(children) : [];
  const signed = await tx
    .select({ childId: contracts.childId, holderId: contracts.parentId })
    .from(contracts)
    .where(runsBetween(daysOfYear(yearOf(lastMonth)).start, lastDayOf(addMonths(lastMonth, 1))));

  /** From 0 to 1, on average over that year's months. A contract in one's own name may stand for the whole bill. */
  function fractionOf(parentId: string, childId: string, untilMonth: Month): number {
    const holders = signed.filter((it) => it.childId === childId).map(({ holderId }) => holderId);
    if (holders.includes(parentId)) return 1;
    if (holders.length > 0 && !holders.includes(null)) return 0;
    const sets = sharesSinceJanuary(shared.find(({ id }) => id === childId)?.shares ?? [], untilMonth);
    return sets.reduce((total, set) => total + shareOf(set, parentId), 0) / (100 * sets.length);
  }

  /** What an opening debt may be divided by, for one child's year, from the surest to the least sure. */
  function weightsFor(
    parentId: string,
    { childId, year: billedIn, untilMonth, amount }: (typeof totals)[number],
  ) {
    const ofChild = paid.filter((it) => it.childId === childId && it.year === billedIn);
    const leftByAll = amount - sum(ofChild.map((it) => it.amount));
    const ownBill = Math.round(amount * fractionOf(parentId, childId, untilMonth));
    const ownPaid = ofChild.find((it) => it.parentId === parentId)?.amount ?? 0;
    const involved = Math.max(ownBill, ownPaid);
    // One guardian may have paid the other's share.
    return {
      childId,
      unpaid: Math.min(ownBill - ownPaid, leftByAll),
      unsettled: leftByAll > 0 ? involved : 0,
      involved,
    };
  }

  return {
    paid: paid.filter((it) => it.year === year && it.amount > 0),

    /** An opening balance is for the children for whom its payer had something left to pay or, while that is unknown of one, for all whom they paid for. */
    openingOf(parentId: string): Charged {
      const weights = totals.map((it) => weightsFor(parentId, it));
      const by = (key: 'unpaid' | 'unsettled' | 'involved') =>
        weights.filter((it) => it[key] > 0).map((it) => ({ childId: it.childId, part: cents(it[key]) }));
      const there = wereThere.filter(
        ({ child, payments }) =>
          fractionOf(parentId, child.id, lastMonth) > 0 ||
          payments.some((it) => it.parentId === parentId && it.amount > 0),
      );
      const isKnown = there.every(
        ({ untilMonth, billed, payments }) =>
          untilMonth && (billed === 0 || payments.some((it) => it.parentId === parentId && it.isEntered)),
      );
      const known = isKnown ? [by('unpaid'), by('unsettled'), by('involved')] : [];
      const equal = there.map(({ child }) => ({ childId: child.id, part: cents(1) }));
      return { children: known.find((some) => some.length > 0) ?? equal, adjustments: [] };
    },
  };
}

/** The children whose certificates of that year would lack what was paid with the former tool, or give it to the wrong guardian. */
export async function findUncarried(tx: Tx, year: number) {
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  if (!until || yearOf(until) < year) return { isEarlier: false, uncarried: [] };
  const isEarlier = year < yearOf(until);
  const lastMonth = isEarlier ? monthOf(daysOfYear(year).end) : until;
  const uncarried = (await findYearTotals({ tx }, lastMonth))
    .filter(({ holdsCertificate }) => holdsCertificate)
    .map(({ child, payments }) => ({ child, payerIds: payments.map(({ parentId }) => parentId) }));
  return { isEarlier, uncarried };
}
