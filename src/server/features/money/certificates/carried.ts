import { minus, sum } from '#contract/money.ts';
import { carriedPayments, carriedTotals } from '#server/features/money/takeover/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Charged } from './rules.ts';

/* What a certificate takes from the centre's former tool. */

export async function loadCarried(tx: Tx, year: number) {
  const paid = await tx.select().from(carriedPayments);
  const totals = await tx.select().from(carriedTotals);
  const paidFor = ({ childId, year: paidIn }: (typeof totals)[number]) =>
    sum(paid.filter((it) => it.childId === childId && it.year === paidIn).map(({ amount }) => amount));

  return {
    paid: paid.filter((it) => it.year === year),

    /** An opening balance is for the children who had something left to pay, or else for those who were billed. */
    openingOf(parentId: string, childIds: string[]): Charged {
      const isTheirs = (childId: string) =>
        childIds.includes(childId) || paid.some((it) => it.childId === childId && it.parentId === parentId);
      const theirs = totals.filter(({ childId }) => isTheirs(childId));
      const unpaid = theirs
        .map((it) => ({ childId: it.childId, part: minus(it.amount, paidFor(it)) }))
        .filter(({ part }) => part > 0);
      return {
        children:
          unpaid.length > 0 ? unpaid : theirs.map(({ childId, amount }) => ({ childId, part: amount })),
        adjustments: [],
      };
    },
  };
}
