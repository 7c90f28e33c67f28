import type { Month } from '#contract/days.ts';
import { shareOf, sharesIn } from '#contract/features/people/children/shares.ts';
import { sum, toEuros } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { amountOf, datesOf, type Charge } from '#server/features/money/index.ts';
import type { ChildRow } from './child-queries.ts';

/**
 * A child's month, as far as the caller may know it. An hourly price reveals an income, so it is for admins
 * and for those who pay it. A contract in a guardian's name is none of the other's business on any tariff.
 */
export function presentBilling(
  { actor }: Caller,
  { shares, isFamily }: Pick<ChildRow, 'shares' | 'isFamily'>,
  month: Month,
  charges: Charge[],
) {
  const hasShare = actor.parentId !== null && shareOf(sharesIn(shares, month), actor.parentId) > 0;
  const pays = ({ parentId }: Charge) => (parentId ? parentId === actor.parentId : hasShare);
  const isKnown = (charge: Charge) => actor.managesMoney || pays(charge);
  const counted = charges.filter((charge) => isKnown(charge) || !isFamily || charge.parentId === null);
  const isWhole = counted.length === charges.length && counted.every((it) => isKnown(it) || !it.hourly);
  return {
    days: counted.flatMap(datesOf).length,
    amount: toEuros(
      sum(counted.map((charge) => amountOf(isKnown(charge) ? charge : { lines: charge.lines }))),
    ),
    partial: isWhole ? undefined : true,
  };
}
