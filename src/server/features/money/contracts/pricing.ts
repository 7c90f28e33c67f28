import { monthOf, type Day, type Month } from '#contract/days.ts';
import type { Billing, Price, Settlement } from '#contract/features/money/contracts/endpoints.ts';
import { firstPaidDay, reservationsOf } from '#contract/features/money/contracts/rules.ts';
import { toHours } from '#contract/hours.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, toEuros, type Cents } from '#contract/money.ts';
import type { PsuFacts } from '#server/features/money/psu/rules.ts';
import {
  instalmentsOf,
  priceOf,
  quote,
  settlementOf,
  totalMinutes,
} from '#server/features/money/tariffs/instalments.ts';
import { ratesOf } from '#server/features/money/tariffs/prices.ts';
import { rateOn, type DatedRate } from '#server/features/money/tariffs/rules.ts';
import type { Terms } from './terms.ts';

/* A contract's figures as an answer gives them. The arithmetic is that of the invoices, in `tariffs`. */

export interface Prices {
  psu: PsuFacts;
  dailyRates: DatedRate[];
}

/** The contract as signed, at the price in force on `day`. */
export function priceOn({ psu, dailyRates }: Prices, terms: Terms, day: Day): Price {
  const isPerDay = terms.tariff === 'per_day';
  const rate = isPerDay ? rateOn(dailyRates, day) : ratesOf(psu, terms)(monthOf(day));
  // Like an occasional contract, the per-day tariff has no instalments.
  const quoted = quote(isPerDay ? { ...terms, kind: 'occasional' } : terms, rate);
  const total = isPerDay
    ? sum(
        reservationsOf({ ...terms, endedOn: null }, firstPaidDay(terms)).map(({ date }) =>
          rateOn(dailyRates, date),
        ),
      )
    : quoted.total;
  return {
    rate: toEuros(rate),
    days: quoted.days,
    hours: toHours(quoted.minutes),
    total: toEuros(total),
    instalments: quoted.instalments,
    monthlyHours: toHours(quoted.monthlyMinutes),
    instalment: toEuros(quoted.instalment),
    firstInstalment: toEuros(quoted.firstInstalment),
    lastInstalment: toEuros(quoted.lastInstalment),
  };
}

export function paymentsOf({ psu }: Prices, terms: Terms): Billing['payments'] {
  if (terms.tariff === 'per_day') return [];
  return instalmentsOf(terms, ratesOf(psu, terms)).map(({ month, amount }) => ({
    month,
    amount: toEuros(amount),
  }));
}

export function settlementFor({ psu }: Prices, terms: Terms): Settlement | null {
  const settled = terms.tariff === 'per_day' ? undefined : settlementOf(terms, ratesOf(psu, terms));
  if (!settled || (settled.dueMinutes === 0 && settled.billedMinutes === 0)) return null;
  return {
    month: settled.month,
    dueHours: toHours(settled.dueMinutes),
    due: toEuros(settled.due),
    billedHours: toHours(settled.billedMinutes),
    billed: toEuros(settled.billed),
    amount: toEuros(settled.amount),
  };
}

/** What each month bills for the reserved days: its instalment, the settlement, or its own days or hours. */
export function amountsByMonth({ psu, dailyRates }: Prices, terms: Terms): Map<Month, Cents> {
  const rateIn = ratesOf(psu, terms);
  if (terms.monthWeights.length > 0) {
    const billed = [...instalmentsOf(terms, rateIn), ...[settlementOf(terms, rateIn) ?? []].flat()];
    return new Map(billed.map(({ month, amount }) => [month, amount]));
  }
  const reserved = groupBy(reservationsOf(terms, firstPaidDay(terms)), ({ date }) => monthOf(date));
  return new Map(
    [...reserved].map(([month, days]) => [
      month,
      terms.tariff === 'per_day'
        ? sum(days.map(({ date }) => rateOn(dailyRates, date)))
        : priceOf(totalMinutes(days), rateIn(month)),
    ]),
  );
}
