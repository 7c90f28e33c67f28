import type { Day, Month } from '#contract/days.ts';
import { joinLists } from '#contract/lists.ts';
import { sum, times, type Cents } from '#contract/money.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { priceChild, type Charge } from './child-month.ts';
import { loadFacts, type MonthFacts } from './facts.ts';
import { psuRateIn } from './prices.ts';

export interface MonthCharges {
  /** Only children with a charge are in it. */
  byChild: Map<string, Charge[]>;
  /** The days of a child that are due unless they are deducted. */
  expectedOf: (childId: string) => Day[];
  /** The per-day charge for the billed days that are assigned to a nanny. */
  ofNanny: (nannyId: string) => Cents;
  closedDays: Day[];
  /** A PSU price rests on the scale of another year. */
  lacksScale: boolean;
  /** The PSU contracts that are at the ceiling because no resources are known for the month. */
  withoutIncome: Set<string>;
}

/** What each child's month costs as the facts stand. Every amount that the product shows starts here. */
export async function monthCharges(tx: Tx, month: Month, childId?: string): Promise<MonthCharges> {
  const { terms, children, planned } = await loadFacts(tx, month, { childId });
  const byChild = new Map<string, Charge[]>();
  const expected = new Map<string, Day[]>();
  for (const [id, child] of children) {
    const priced = priceChild(child, month, terms);
    if (priced.charges.length > 0) byChild.set(id, priced.charges);
    expected.set(id, priced.expected);
  }

  const chargesOf = (id: string) => byChild.get(id) ?? [];
  function dayChargeOf({ childId: id, days }: MonthFacts['planned'][number]): Cents {
    const lines = joinLists(chargesOf(id).map((charge) => charge.lines));
    return sum(lines.map((line) => times(line.rate, line.days.filter((day) => days.includes(day)).length)));
  }
  const scaled = [...children.values()]
    .flatMap(({ contracts }) => contracts)
    .filter(
      (contract) =>
        contract.hourlyRate === null &&
        chargesOf(contract.childId).some(({ hourly }) => hourly?.some((it) => it.contractId === contract.id)),
    )
    .map((contract) => ({ id: contract.id, ...psuRateIn(terms.psu, contract, month) }));
  return {
    byChild,
    expectedOf: (id) => expected.get(id) ?? [],
    ofNanny: (nannyId) => sum(planned.filter((row) => row.nannyId === nannyId).map(dayChargeOf)),
    closedDays: terms.closedDays,
    lacksScale: scaled.some(({ isScaleMissing }) => isScaleMissing),
    withoutIncome: new Set(scaled.filter(({ bound }) => bound === 'unknown').map(({ id }) => id)),
  };
}
