import { z } from 'zod';
import { ratioOf, ratioThresholds } from '#contract/features/money/declarations/rules.ts';
import { Estimate, RatesInput } from '#contract/features/money/declarations/endpoints.ts';
import { type Cents, cents, sum, times, toEuros } from '#contract/money.ts';

/* What the CAF would pay. */

export type RateSet = z.output<typeof RatesInput>;

const of2025: RateSet = {
  topWithSupplies: cents(1005),
  bottomWithSupplies: cents(860),
  top: cents(972),
  bottom: cents(827),
  maxTeachingDays: 3,
  preparationHours: 8,
  mixBonuses: [
    { upTo: cents(91), amount: cents(2100_00) },
    { upTo: cents(120), amount: cents(800_00) },
    { upTo: cents(152), amount: cents(300_00) },
  ],
};

/** None could be checked against a circular. The top prices of 2026 are those of 2025 plus 2 %. */
const shippedRates = [
  { year: 2025, rates: of2025 },
  { year: 2026, rates: { ...of2025, topWithSupplies: cents(1025), top: cents(991), maxTeachingDays: 4 } },
];

/** The year's own, or else the latest before it, or else the oldest. */
export function ratesIn(year: number, entered: { year: number; rates: RateSet }[]) {
  const all = [...shippedRates, ...entered].toSorted((a, b) => a.year - b.year);
  const row = all.findLast((it) => it.year <= year) ?? { year: 2025, rates: of2025 };
  return { ...row.rates, fromYear: row.year, isConfirmed: row.year === year && entered.includes(row) };
}

const fundedPercent = 66;
const hoursOfATeachingDay = 10;

export interface Activity {
  billedHours: number;
  attendedHours: number;
  participations: Cents;
  schemeShare: number;
  mealsAndNappies: boolean;
  hourlyCost?: Cents | null;
  capacityHours?: number;
}

/** Half up, whatever a float has made of the half. */
const rounded = (amount: number) => cents(Math.round(Number(amount.toFixed(4))));

/** The ceiling, then the hourly amount, are each rounded to the cent. */
export function psuFor(activity: Activity, rates: RateSet) {
  const { billedHours, attendedHours, participations, schemeShare, hourlyCost, capacityHours } = activity;
  const [top, bottom] = activity.mealsAndNappies
    ? [rates.topWithSupplies, rates.bottomWithSupplies]
    : [rates.top, rates.bottom];
  const [low, high] = ratioThresholds;
  const ratio = billedHours > 0 ? (100 * billedHours) / attendedHours : low;
  const ceiling = rounded(
    top - ((top - bottom) * (Math.min(high, Math.max(low, ratio)) - low)) / (high - low),
  );
  const hourly = rounded((Math.min(ceiling, hourlyCost ?? ceiling) * fundedPercent) / 100);
  const fundedHours = Math.min(billedHours, capacityHours || billedHours);
  const amount = rounded((Math.max(0, fundedHours * hourly - participations) * schemeShare) / 100);
  return { ceiling, hourly, fundedHours, amount };
}

export function estimateFor(
  activity: Activity & Record<'places' | 'children' | 'teachingDays', number>,
  rates: RateSet,
): Estimate {
  const { billedHours, attendedHours, participations, schemeShare, places, children } = activity;
  const { ceiling, hourly, fundedHours, amount } = psuFor(activity, rates);
  const paidAs = (hours: number) => rounded((hours * hourly * schemeShare) / 100);
  const teaching = paidAs(
    Math.min(activity.teachingDays, rates.maxTeachingDays) * hoursOfATeachingDay * places,
  );
  const preparation = paidAs(rates.preparationHours * children);
  const mean = billedHours > 0 ? rounded(participations / billedHours) : null;
  const band = rates.mixBonuses
    .toSorted((a, b) => a.upTo - b.upTo)
    .find(({ upTo }) => mean !== null && mean <= upTo);
  const mixBonus = times(band?.amount ?? cents(0), places);
  return {
    ratio: ratioOf(billedHours, attendedHours),
    fundedHours,
    ceiling: toEuros(ceiling),
    hourly: toEuros(hourly),
    amount: toEuros(amount),
    teaching: toEuros(teaching),
    preparation: toEuros(preparation),
    meanParticipation: mean === null ? null : toEuros(mean),
    mixBonus: toEuros(mixBonus),
    total: toEuros(sum([amount, teaching, preparation, mixBonus])),
  };
}
