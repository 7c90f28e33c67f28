import {
  addDays,
  addMonths,
  daysBetween,
  eachDay,
  firstDayOf,
  monthOf,
  type Day,
  type Month,
} from '#contract/days.ts';
import {
  firstPaidDay,
  hoursOn,
  reservationsOf,
  type Reservation,
  type Schedule,
} from '#contract/features/money/contracts/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, minus, sum, type Cents } from '#contract/money.ts';
import type { ContractRow } from '#server/features/money/contracts/tables.ts';

/* What a contract costs as a whole, and how that is spread over its months. */

export type Plan = Schedule &
  Pick<ContractRow, 'kind' | 'monthWeights' | 'endReason' | 'settlingIn'> &
  Partial<Pick<ContractRow, 'billedElsewhere'>>;

/** A contract's hourly price in a month. */
export type RateIn = (month: Month) => Cents;

/** Rounds half up, on whole numbers that are not below zero. */
export function divide(dividend: number, divisor: number): number {
  return Math.floor((2 * dividend + divisor) / (2 * divisor));
}

export function priceOf(minutes: number, rate: Cents): Cents {
  return cents(divide(minutes * rate, 60));
}

export function totalMinutes(items: readonly { minutes: number }[]): number {
  return items.reduce((total, { minutes }) => total + minutes, 0);
}

/** A contract has one price a month: the one in force on this day. */
export function pricingDay({ firstDay }: Pick<Plan, 'firstDay'>, month: Month): Day {
  return firstDay > firstDayOf(month) ? firstDay : firstDayOf(month);
}

export interface Quote {
  /** The reserved days, and their minutes. */
  days: number;
  minutes: number;
  total: Cents;
  /** Zero for an occasional contract, as are the four below. */
  instalments: number;
  /** For information: an instalment is not worked out from it. */
  monthlyMinutes: number;
  /** Of a whole month. */
  instalment: Cents;
  firstInstalment: Cents;
  lastInstalment: Cents;
}

/** Counted by fortnight, not day by day, because every list of children prices each contract. */
function hoursOf(plan: Plan) {
  const firstDay = firstPaidDay(plan);
  const { lastDay } = plan;
  const length = daysBetween(firstDay, lastDay) + 1;
  const recurring = eachDay(firstDay, addDays(firstDay, Math.min(length, 14) - 1)).map((day, index) => ({
    day,
    count: Math.ceil((length - index) / 14),
  }));
  const closed = [...new Set(plan.closedDays)]
    .filter((day) => firstDay <= day && day <= lastDay)
    .map((day) => ({ day, count: -1 }));

  let days = 0;
  let minutes = 0;
  for (const { day, count } of [...recurring, ...closed]) {
    const hours = hoursOn(plan, day);
    if (!hours) continue;
    days += count;
    minutes += count * hours.minutes;
  }
  return { days, minutes };
}

/** Parts in proportion to the weights. The last takes the odd cents, and is never below zero. */
export function spread(total: number, weights: readonly number[]): Cents[] {
  const whole = weights.reduce((all, weight) => all + weight, 0);
  const others = weights.slice(0, -1);
  const rounded = others.map((weight) => cents(divide(total * weight, whole)));
  const parts =
    sum(rounded) > total ? others.map((weight) => cents(Math.floor((total * weight) / whole))) : rounded;
  return [...parts, cents(total - sum(parts))];
}

/** The weights of the months that have an instalment. */
export function instalmentWeights({ kind, monthWeights }: Pick<Plan, 'kind' | 'monthWeights'>): number[] {
  return kind === 'occasional' ? [] : monthWeights.filter((weight) => weight > 0);
}

/** The contract as signed, at one hourly price. An early end does not change it. */
export function quote(plan: Plan, rate: Cents): Quote {
  const hours = hoursOf(plan);
  const total = priceOf(hours.minutes, rate);
  const weights = instalmentWeights(plan);
  const amounts = weights.length > 0 ? spread(total, weights) : [];
  const usual = weights.indexOf(Math.max(...weights));
  return {
    ...hours,
    total,
    instalments: weights.length,
    monthlyMinutes: spread(hours.minutes, weights)[usual] ?? 0,
    instalment: amounts[usual] ?? cents(0),
    firstInstalment: amounts[0] ?? cents(0),
    lastInstalment: amounts.at(-1) ?? cents(0),
  };
}

/** An amendment is settled in the month that it takes effect, an early end in the contract's last month. */
export function settlementMonth({ kind, endedOn, endReason }: Plan): Month | undefined {
  if (kind === 'occasional' || !endedOn) return undefined;
  return monthOf(endReason === 'amended' ? addDays(endedOn, 1) : endedOn);
}

export interface Instalment {
  /** From 1. */
  rank: number;
  count: number;
  /** The contract covers only a part of its month. */
  isPart: boolean;
  minutes: number;
  amount: Cents;
}

/** The months that have an instalment. The settlement takes the place of all that were still to come. */
export function instalmentMonths(plan: Plan): Month[] {
  if (plan.kind === 'occasional') return [];
  const settledIn = settlementMonth(plan);
  return plan.monthWeights
    .flatMap((weight, index) => (weight > 0 ? [addMonths(monthOf(plan.firstDay), index)] : []))
    .filter((month) => !settledIn || month < settledIn);
}

function nthInstalment(plan: Plan, index: number, minutes: number, rate: Cents): Instalment {
  const weights = instalmentWeights(plan);
  return {
    rank: index + 1,
    count: weights.length,
    isPart: weights[index] !== Math.max(...weights),
    minutes: spread(minutes, weights)[index] ?? 0,
    amount: spread(priceOf(minutes, rate), weights)[index] ?? cents(0),
  };
}

export function instalmentIn(plan: Plan, month: Month, rate: Cents): Instalment | undefined {
  const index = instalmentMonths(plan).indexOf(month);
  return index >= 0 ? nthInstalment(plan, index, hoursOf(plan).minutes, rate) : undefined;
}

/** Every instalment that is billed, each at the price of its month, unless another tool billed another amount. */
export function instalmentsOf(plan: Plan, rateIn: RateIn): (Instalment & { month: Month })[] {
  const { minutes } = hoursOf(plan);
  return instalmentMonths(plan).map((month, index) => {
    const instalment = nthInstalment(plan, index, minutes, rateIn(month));
    return { ...instalment, amount: plan.billedElsewhere?.[month] ?? instalment.amount, month };
  });
}

export interface Settlement {
  month: Month;
  /** The hours reserved up to the end, each at the price of its month. */
  dueMinutes: number;
  due: Cents;
  /** The instalments of the months before. */
  billedMinutes: number;
  billed: Cents;
  /** Due less billed: below zero when the family overpaid. */
  minutes: number;
  amount: Cents;
}

function minutesByRate(reservations: Reservation[], rateIn: RateIn): Map<Cents, number> {
  const byRate = new Map<Cents, number>();
  for (const [month, days] of groupBy(reservations, ({ date }) => monthOf(date))) {
    const rate = rateIn(month);
    byRate.set(rate, (byRate.get(rate) ?? 0) + totalMinutes(days));
  }
  return byRate;
}

/** The months whose hours or instalment the contract's settlement counts, if it is settled in `month`. */
export function monthsSettledIn(plan: Plan, month: Month): Month[] {
  if (settlementMonth(plan) !== month) return [];
  const used = reservationsOf(plan, firstPaidDay(plan)).map(({ date }) => monthOf(date));
  return [...new Set([...used, ...instalmentMonths(plan)])].toSorted();
}

/**
 * Extra hours and deductions are left out of it: each was billed in its own month, and stands. With `months`, it
 * is the part of the settlement that comes from them.
 */
export function settlementOf(plan: Plan, rateIn: RateIn, months?: readonly Month[]): Settlement | undefined {
  const month = settlementMonth(plan);
  if (!month) return undefined;
  const counts = (it: Month) => months?.includes(it) ?? true;
  const reserved = reservationsOf(plan, firstPaidDay(plan)).filter(({ date }) => counts(monthOf(date)));
  const used = [...minutesByRate(reserved, rateIn)].map(([rate, minutes]) => ({ rate, minutes }));
  const paid = instalmentsOf(plan, rateIn).filter((instalment) => counts(instalment.month));
  const dueMinutes = totalMinutes(used);
  const billedMinutes = totalMinutes(paid);
  const due = sum(used.map((hours) => priceOf(hours.minutes, hours.rate)));
  const billed = sum(paid.map(({ amount }) => amount));
  return {
    month,
    dueMinutes,
    due,
    billedMinutes,
    billed,
    minutes: dueMinutes - billedMinutes,
    amount: minus(due, billed),
  };
}
