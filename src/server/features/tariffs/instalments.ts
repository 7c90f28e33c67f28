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
  minutesOf,
  monthsSpanned,
  reservationsOf,
  slotOn,
  type Reservation,
  type Schedule,
} from '#contract/features/contracts/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, minus, sum, times, type Cents } from '#contract/money.ts';
import type { ContractRow } from '#server/features/contracts/tables.ts';

/* What a contract costs as a whole, and how that is spread over its months. */

export type Plan = Schedule & Pick<ContractRow, 'kind' | 'instalments' | 'endReason'>;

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
  /** Zero for an occasional contract, as are the three below. */
  instalments: number;
  /** For information: an instalment is not worked out from it. */
  monthlyMinutes: number;
  instalment: Cents;
  lastInstalment: Cents;
}

/** Counted by fortnight, not day by day, because every list of children prices each contract. */
function hoursOf(plan: Plan) {
  const { firstDay, lastDay } = plan;
  const length = daysBetween(firstDay, lastDay) + 1;
  const recurring = eachDay(firstDay, addDays(firstDay, Math.min(length, 14) - 1)).map((day, index) => ({
    day,
    count: Math.ceil((length - index) / 14),
  }));
  const closed = [...new Set(plan.closedDays)]
    .filter((day) => firstDay <= day && day <= lastDay)
    .map((day) => ({ day, count: -1 }));

  let [days, minutes] = [0, 0];
  for (const { day, count } of [...recurring, ...closed]) {
    const slot = slotOn(plan, day);
    if (!slot) continue;
    days += count;
    minutes += count * minutesOf(slot);
  }
  return { days, minutes };
}

/** Equal parts, of which the last takes the odd cents and is never below zero. */
export function spread(total: Cents, count: number): Pick<Quote, 'instalment' | 'lastInstalment'> {
  const rounded = divide(total, count);
  const instalment = cents(rounded * (count - 1) > total ? rounded - 1 : rounded);
  return { instalment, lastInstalment: minus(total, times(instalment, count - 1)) };
}

function instalmentCount({ kind, instalments, firstDay, lastDay }: Plan): number {
  return kind === 'occasional' ? 0 : Math.min(instalments, monthsSpanned(firstDay, lastDay));
}

/** The contract as signed, at one hourly price. An early end does not change it. */
export function quote(plan: Plan, rate: Cents): Quote {
  const hours = hoursOf(plan);
  const total = priceOf(hours.minutes, rate);
  const instalments = instalmentCount(plan);
  if (instalments === 0) {
    return {
      ...hours,
      total,
      instalments,
      monthlyMinutes: 0,
      instalment: cents(0),
      lastInstalment: cents(0),
    };
  }
  const monthlyMinutes = divide(hours.minutes, instalments);
  return { ...hours, total, instalments, monthlyMinutes, ...spread(total, instalments) };
}

/** An amendment is settled in the month that it takes effect, an early end in the contract's last month. */
function settlementMonth({ kind, endedOn, endReason }: Plan): Month | undefined {
  if (kind === 'occasional' || !endedOn) return undefined;
  return monthOf(endReason === 'amended' ? addDays(endedOn, 1) : endedOn);
}

export interface Instalment {
  /** From 1. */
  rank: number;
  count: number;
  minutes: number;
  amount: Cents;
}

function nthInstalment(rank: number, count: number, minutes: number, rate: Cents): Instalment {
  const amounts = spread(priceOf(minutes, rate), count);
  const shares = spread(cents(minutes), count);
  const which = rank === count ? 'lastInstalment' : 'instalment';
  return { rank, count, minutes: shares[which], amount: amounts[which] };
}

/** The months that have an instalment. The settlement takes the place of all that were still to come. */
function instalmentMonths(plan: Plan): Month[] {
  const settledIn = settlementMonth(plan);
  return Array.from({ length: instalmentCount(plan) }, (_, index) =>
    addMonths(monthOf(plan.firstDay), index),
  ).filter((month) => !settledIn || month < settledIn);
}

export function instalmentIn(plan: Plan, month: Month, rate: Cents): Instalment | undefined {
  const rank = instalmentMonths(plan).indexOf(month) + 1;
  return rank > 0 ? nthInstalment(rank, instalmentCount(plan), hoursOf(plan).minutes, rate) : undefined;
}

/** Every instalment that is billed, each at the price of its month. */
export function instalmentsOf(plan: Plan, rateIn: RateIn): (Instalment & { month: Month })[] {
  const [count, { minutes }] = [instalmentCount(plan), hoursOf(plan)];
  return instalmentMonths(plan).map((month, index) => ({
    ...nthInstalment(index + 1, count, minutes, rateIn(month)),
    month,
  }));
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

/** Extra hours and deductions are left out of it: each was billed in its own month, and stands. */
export function settlementOf(plan: Plan, rateIn: RateIn): Settlement | undefined {
  const month = settlementMonth(plan);
  if (!month) return undefined;
  const used = [...minutesByRate(reservationsOf(plan), rateIn)].map(([rate, minutes]) => ({ rate, minutes }));
  const paid = instalmentsOf(plan, rateIn);
  const [dueMinutes, billedMinutes] = [totalMinutes(used), totalMinutes(paid)];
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
