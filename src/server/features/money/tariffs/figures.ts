import type { Month } from '#contract/days.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, type Cents } from '#contract/money.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { amountOf, priceChild, type Charge } from './child-month.ts';
import { loadFacts } from './facts.ts';
import { attendedMinutes } from './half-hours.ts';
import { amountOfHours, billedMinutesOf } from './hourly.ts';
import { dayCountOf, ruleOn } from './rules.ts';

interface ChildFigures {
  /** As the invoice prints them: instalment or settlement, plus extra hours, less deductions. */
  billedMinutes: number;
  /** By the clock face, on any tariff. */
  attendedMinutes: number;
  /** Arrivals with no departure, which count for nothing in `attendedMinutes`. */
  missingDepartures: number;
  /** The days on the per-day tariff, which bills no hours. */
  billedDays: number;
  hourlyAmount: Cents;
  /** By the hour and by the day, whoever pays, without adjustments. */
  amount: Cents;
  charges: Charge[];
}

/** Hours and amounts by child, as the facts stand, in one statement. A child with neither is left out. */
export async function monthFigures(
  tx: Tx,
  month: Month,
  childId?: string,
): Promise<Map<string, ChildFigures>> {
  const { terms, children } = await loadFacts(tx, month, { childId, everyonesTimes: true });
  const figures = new Map<string, ChildFigures>();
  for (const [id, child] of children) {
    const { charges } = priceChild(child, month, terms);
    if (charges.length + child.stays.length === 0) continue;
    const hourly = charges.flatMap((charge) => charge.hourly ?? []);
    figures.set(id, {
      billedMinutes: billedMinutesOf(hourly),
      attendedMinutes: [...groupBy(child.stays, ({ date }) => date)].reduce(
        (total, [date, stays]) =>
          total + attendedMinutes(stays, ruleOn(terms.rules, 'toleranceMinutes', date)),
        0,
      ),
      missingDepartures: child.stays.filter(({ to }) => to === null).length,
      billedDays: dayCountOf(charges.flatMap(({ lines }) => lines)),
      hourlyAmount: amountOfHours(hourly),
      amount: sum(charges.map(amountOf)),
      charges,
    });
  }
  return figures;
}
