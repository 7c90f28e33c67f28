import { firstDayOf, lastDayOf, monthOf, weekdayOf, type Day, type Month } from '#contract/days.ts';
import { isInForce, reservationsOf, slotOn, weekOn } from '#contract/features/contracts/rules.ts';
import { groupBy, joinLists } from '#contract/lists.ts';
import { sum, type Cents } from '#contract/money.ts';
import type { ContractRow } from '#server/features/contracts/tables.ts';
import type { PsuFacts } from '#server/features/psu/rules.ts';
import type { DatedStay } from './half-hours.ts';
import {
  amountOfHours,
  billedDatesOf,
  explainDay,
  priceHours,
  type HourlyCharge,
  type HourlyTerms,
} from './hourly.ts';
import type { Plan } from './instalments.ts';
import { ratesOf, type Priced } from './prices.ts';
import { billedDays, chargeOf, linesFor, type ChargeLine, type ChildFacts, type Terms } from './rules.ts';

/* A child's month. Each day goes to one contract or to none, so no day is priced twice. */

export type Contract = Plan & Priced & Pick<ContractRow, 'id' | 'childId' | 'tariff'>;

export interface ChildMonthFacts extends ChildFacts {
  contracts: Contract[];
  stays: DatedStay[];
}

export type MonthTerms = Terms & HourlyTerms & { psu: PsuFacts };

/** What is billed by the day, and what by the hour. */
export interface Billed {
  lines: ChargeLine[];
  /** Left out when there is none. */
  hourly?: HourlyCharge[];
}

/** The part of a child's month that goes to the same payers. */
export interface Charge extends Billed {
  /** The guardian in whose name its contracts are. Null: it is divided by share. */
  parentId: string | null;
}

export interface ChildMonth {
  charges: Charge[];
  /** The days that are due unless they are deducted: reserved, or planned on the per-day tariff. */
  expected: Day[];
}

export function amountOf({ lines, hourly = [] }: Billed): Cents {
  return sum([chargeOf(lines), amountOfHours(hourly)]);
}

export function datesOf({ lines, hourly = [] }: Billed): Day[] {
  return joinLists([...lines.map(({ days }) => days), billedDatesOf(hourly)]);
}

/** The lower, the better a contract's claim to a day. */
function distanceTo(contract: Contract, day: Day): number {
  if (slotOn(contract, day)) return 0;
  if (contract.weeks.flat().length === 0) return 1;
  const gaps = weekOn(contract, day).map(({ weekday }) => weekday - weekdayOf(day));
  return Math.min(100, ...gaps.map((gap) => 2 * Math.abs(gap) + (gap > 0 ? 1 : 0)));
}

/**
 * The contract that a day is billed on: the one that has hours that day, or else one that has no weekly
 * hours, or else the one with the nearest day in that week, the day before winning over the day after.
 */
export function contractOn<Item extends Contract>(contracts: readonly Item[], day: Day): Item | undefined {
  return contracts
    .filter((contract) => isInForce(contract, day))
    .toSorted((a, b) => distanceTo(a, day) - distanceTo(b, day) || inOrder(a, b))[0];
}

function inOrder(a: Contract, b: Contract): number {
  return `${a.firstDay} ${a.id}` < `${b.firstDay} ${b.id}` ? -1 : 1;
}

function priceContract(contract: Contract, child: ChildMonthFacts, month: Month, terms: MonthTerms) {
  const reservations = reservationsOf(contract, firstDayOf(month), lastDayOf(month));
  const reservedOn = new Map(reservations.map(({ date, ...hours }) => [date, hours]));
  const staysOn = groupBy(child.stays, ({ date }) => date);
  const days = [...new Set([...reservedOn.keys(), ...staysOn.keys()])]
    .filter((date) => monthOf(date) === month && contractOn(child.contracts, date) === contract)
    .toSorted()
    .map((date) => {
      const stays = (staysOn.get(date) ?? [])
        .map(({ from, to }) => ({ from, to }))
        .toSorted((a, b) => `${a.from} ${a.to}`.localeCompare(`${b.from} ${b.to}`));
      return explainDay({ date, reserved: reservedOn.get(date) ?? null, stays }, child.absences, terms);
    });
  return priceHours(contract, month, ratesOf(terms.psu, contract), days);
}

export function priceChild(child: ChildMonthFacts, month: Month, terms: MonthTerms): ChildMonth {
  if (child.contracts.length === 0) {
    const lines = linesFor(billedDays(child, terms), terms.rates);
    return { charges: lines.length > 0 ? [{ parentId: null, lines }] : [], expected: child.planned };
  }

  const contracts = child.contracts.toSorted(inOrder);
  const isByTheDay = (day: Day) => (contractOn(contracts, day)?.tariff ?? 'per_day') === 'per_day';
  const reserved = contracts
    .flatMap((contract) => reservationsOf(contract, firstDayOf(month), lastDayOf(month)))
    .map(({ date }) => date);
  const planned = [...child.planned, ...reserved].filter(isByTheDay);
  const days = groupBy(
    billedDays({ ...child, planned, attended: child.attended.filter(isByTheDay) }, terms),
    (day) => contractOn(contracts, day)?.parentId ?? null,
  );

  const charges = [...new Set([null, ...contracts.map(({ parentId }) => parentId)])].flatMap((parentId) => {
    const lines = linesFor(days.get(parentId) ?? [], terms.rates);
    const hourly = contracts
      .filter((contract) => contract.parentId === parentId && contract.tariff !== 'per_day')
      .map((contract) => priceContract(contract, child, month, terms))
      .filter((priced) => priced.lines.length + priced.days.length > 0);
    if (hourly.length > 0) return [{ parentId, lines, hourly }];
    return lines.length > 0 ? [{ parentId, lines }] : [];
  });
  return { charges, expected: [...new Set([...planned, ...reserved])] };
}
