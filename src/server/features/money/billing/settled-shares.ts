import type { Month } from '#contract/days.ts';
import type { Share } from '#contract/features/people/children/shares.ts';
import { groupBy } from '#contract/lists.ts';
import { minus } from '#contract/money.ts';
import type { PriceGrounds } from '#server/features/money/tariffs/charges.ts';
import type { HourLine } from '#server/features/money/tariffs/hourly.ts';
import {
  monthsSettledIn,
  settlementOf,
  type Settlement,
} from '#server/features/money/tariffs/instalments.ts';
import { only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { ChildCharge } from './rules.ts';

/* A settlement goes back over a contract's months, and each of them is owed by those who shared it then. */

const keyOf = (shares: readonly Share[]) =>
  shares
    .filter(({ share }) => share > 0)
    .map(({ parentId, share }) => `${parentId} ${share}`)
    .toSorted()
    .join();

type Figures = Pick<Settlement, 'minutes' | 'due' | 'billed'>;

function linesOf({ minutes, due, billed }: Figures): HourLine[] {
  if (minutes === 0 && due === billed) return [];
  return [{ kind: 'settlement', minutes, subtotal: minus(due, billed), settlement: { due, billed } }];
}

/** One more charge for each earlier set of shares that a settlement covers. `charge` keeps the rest, and comes last. */
export function byEarlierShares(
  charge: ChildCharge,
  month: Month,
  sharesOf: (month: Month) => Share[],
  grounds: Map<string, PriceGrounds>,
): ChildCharge[] {
  const earlier: ChildCharge[] = [];
  const hourly = charge.hourly?.map((priced) => {
    const { contract, rateIn } = found(grounds.get(priced.contractId));
    const periods = groupBy(monthsSettledIn(contract, month), (it) => keyOf(sharesOf(it)));
    for (const key of ['', keyOf(charge.shares)]) periods.delete(key);
    if (periods.size === 0) return priced;

    const rest = found(settlementOf(contract, rateIn));
    for (const months of periods.values()) {
      const part = found(settlementOf(contract, rateIn, months));
      rest.minutes -= part.minutes;
      rest.due = minus(rest.due, part.due);
      rest.billed = minus(rest.billed, part.billed);
      const theirs = { ...priced, lines: linesOf(part), days: [] };
      if (theirs.lines.length > 0)
        earlier.push({ ...charge, shares: sharesOf(only(months)), lines: [], hourly: [theirs] });
    }
    return {
      ...priced,
      lines: [...linesOf(rest), ...priced.lines.filter(({ kind }) => kind !== 'settlement')],
    };
  });
  return earlier.length > 0 ? [...earlier, { ...charge, hourly }] : [charge];
}
