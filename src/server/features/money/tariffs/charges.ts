import type { Day, Month } from '#contract/days.ts';
import { sum, times, type Cents } from '#contract/money.ts';
import type { PsuFacts } from '#server/features/money/psu/rules.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { priceChild, type Charge, type SharedDay } from './child-month.ts';
import { type Contract } from './claims.ts';
import { loadFacts, type MonthFacts } from './facts.ts';
import { monthsSettledIn, type RateIn } from './instalments.ts';
import { incomeIn, psuRateIn, ratesOf } from './prices.ts';
import { rateInForce } from './rules.ts';

export interface PriceGrounds {
  contract: Contract;
  rateIn: RateIn;
  /** On the PSU scale only. Nothing declared, and resources declared as unknown, both take the ceiling. */
  income?: 'known' | 'unknown' | 'undeclared';
  /** On the PSU scale of another year. */
  isScaleMissing?: boolean;
}

function groundsOf(psu: PsuFacts, contract: Contract, month: Month): PriceGrounds {
  const rateIn = ratesOf(psu, contract);
  if (contract.tariff !== 'psu' || contract.hourlyRate !== null) return { contract, rateIn };
  const priced = [month, ...monthsSettledIn(contract, month)];
  const incomes = priced.map((it) => incomeIn(psu, contract, it));
  return {
    contract,
    rateIn,
    income: (['undeclared', 'unknown', 'known'] as const).find((worst) => incomes.includes(worst)),
    isScaleMissing: priced.some((it) => psuRateIn(psu, contract, it).isScaleMissing),
  };
}

export interface MonthCharges {
  /** Only children with a charge are in it. */
  byChild: Map<string, Charge[]>;
  /** The days of a child that are due unless they are deducted. */
  expectedOf: (childId: string) => Day[];
  /** The per-day charge for the billed days that are assigned to a nanny. */
  ofNanny: (nannyId: string) => Cents;
  closedDays: Day[];
  isBilledElsewhere: boolean;
  sharedDays: (SharedDay & { childId: string })[];
  /** By contract, what its price in the month rests on. */
  grounds: Map<string, PriceGrounds>;
  /** Whether the centre has set a rate for a day, or it has the placeholder. */
  hasRateOn: (day: Day) => boolean;
}

/** What each child's month costs as the facts stand. Every amount that the product shows starts here. */
export async function monthCharges(tx: Tx, month: Month, only?: string | string[]): Promise<MonthCharges> {
  const { terms, children, planned, isBilledElsewhere } = await loadFacts(tx, month, {
    childIds: only === undefined ? undefined : [only].flat(),
  });
  const byChild = new Map<string, Charge[]>();
  const expected = new Map<string, Day[]>();
  const sharedDays: MonthCharges['sharedDays'] = [];
  for (const [id, child] of children) {
    const priced = priceChild(child, month, terms);
    if (priced.charges.length > 0) byChild.set(id, priced.charges);
    expected.set(id, priced.expected);
    sharedDays.push(...priced.sharedDays.map((day) => ({ ...day, childId: id })));
  }

  const chargesOf = (id: string) => byChild.get(id) ?? [];
  function dayChargeOf({ childId: id, days }: MonthFacts['planned'][number]): Cents {
    const lines = chargesOf(id).flatMap((charge) => charge.lines);
    return sum(lines.map((line) => times(line.rate, line.days.filter((day) => days.includes(day)).length)));
  }
  const contracts = [...children.values()].flatMap((child) => child.contracts);
  return {
    byChild,
    expectedOf: (id) => expected.get(id) ?? [],
    ofNanny: (nannyId) => sum(planned.filter((row) => row.nannyId === nannyId).map(dayChargeOf)),
    closedDays: terms.closedDays,
    isBilledElsewhere,
    sharedDays,
    grounds: new Map(contracts.map((contract) => [contract.id, groundsOf(terms.psu, contract, month)])),
    hasRateOn: (day) => rateInForce(terms.rates, day) !== undefined,
  };
}
