import type { Span } from '#contract/hours.ts';
import { firstDayOf, lastDayOf, type Day, type Month } from '#contract/days.ts';
import { reservationsOf, type Reservation } from '#contract/features/money/contracts/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, type Cents } from '#contract/money.ts';
import type { PsuFacts } from '#server/features/money/psu/rules.ts';
import { claimsOn, inOrder, type Contract } from './claims.ts';
import type { DatedStay, Stay } from './half-hours.ts';
import {
  amountOfHours,
  billedDatesOf,
  explainDay,
  priceHours,
  settlingInDay,
  type ContractDay,
  type HourlyCharge,
  explainBookedDay,
} from './hourly.ts';
import { ratesOf } from './prices.ts';
import { billedDays, chargeOf, linesFor, type ChargeLine, type ChildFacts, type Terms } from './rules.ts';

/* A child's month. Each day goes to one contract or to none, so no day is priced twice. */

export interface ChildMonthFacts extends ChildFacts {
  contracts: Contract[];
  stays: DatedStay[];
  dayPayers: { date: Day; parentId: string | null }[];
  /** The accepted bookings, with the guardian who asked, the earliest first. Each is on a planned day. */
  booked?: { date: Day; parentId: string | null; spans: Span[] }[];
}

export type MonthTerms = Terms & { psu: PsuFacts };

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

/** A day that nobody reserved, and that more than one household could owe. */
export interface SharedDay {
  date: Day;
  /** Null stands for a contract that is divided by share. */
  parentIds: (string | null)[];
  /** Undefined until an admin says whose it is. Until then it is on no statement. */
  payerId: string | null | undefined;
}

export interface ChildMonth {
  sharedDays: SharedDay[];
  charges: Charge[];
  /** The days that are due unless they are deducted: reserved, or planned on the per-day tariff. */
  expected: Day[];
}

export function amountOf({ lines, hourly = [] }: Billed): Cents {
  return sum([chargeOf(lines), amountOfHours(hourly)]);
}

export function datesOf({ lines, hourly = [] }: Billed): Day[] {
  return [...lines.flatMap(({ days }) => days), ...billedDatesOf(hourly)];
}

/** Gives each day that is reserved, planned or attended its contract, or null when none is in force. */
function assignDays(child: ChildMonthFacts, reservedBy: Map<Day, Contract>, terms: MonthTerms) {
  const contractOn = new Map<Day, Contract | null>(reservedBy);
  const sharedDays: SharedDay[] = [];
  const came = new Set([...child.attended, ...child.stays.map(({ date }) => date)]);
  for (const date of new Set([...child.planned, ...came])) {
    if (reservedBy.has(date)) continue;
    const claims = claimsOn(child.contracts, date);
    if (claims.length < 2) {
      contractOn.set(date, claims[0] ?? null);
      continue;
    }
    const isDueByTheDay =
      claims.some(({ tariff }) => tariff === 'per_day') && billedDays(child, terms).includes(date);
    const booking = child.booked?.find((it) => it.date === date);
    if (!came.has(date) && !isDueByTheDay && !booking) continue;
    const claimOf = (payer?: { parentId: string | null }) =>
      claims.find(({ parentId }) => parentId === payer?.parentId);
    const chosen =
      claimOf(child.dayPayers.find((it) => it.date === date)) ??
      (booking && (claimOf(booking) ?? claimOf({ parentId: null })));
    if (chosen) contractOn.set(date, chosen);
    sharedDays.push({ date, parentIds: claims.map(({ parentId }) => parentId), payerId: chosen?.parentId });
  }
  return { contractOn, sharedDays };
}

const settlingInOn = ({ settlingIn }: Contract, day: Day) =>
  settlingIn && day <= settlingIn.lastDay ? settlingIn.billing : 'reserved';

function explainDays(
  contract: Contract,
  dates: Day[],
  reservations: Reservation[],
  child: ChildMonthFacts,
  terms: MonthTerms,
): ContractDay[] {
  const reservedOn = new Map(reservations.map(({ date, ...hours }) => [date, hours]));
  const staysOn = groupBy(child.stays, ({ date }) => date);
  const orderOf = ({ isBeforeClockChange, from, to }: Stay) => `${isBeforeClockChange ? 0 : 1} ${from} ${to}`;
  return dates.toSorted().flatMap((date) => {
    const stays = (staysOn.get(date) ?? [])
      .map(({ date: _, ...stay }) => stay)
      .toSorted((a, b) => orderOf(a).localeCompare(orderOf(b)));
    const billing = settlingInOn(contract, date);
    const reserved = billing === 'reserved' ? (reservedOn.get(date) ?? null) : null;
    const booked = child.booked?.filter((it) => it.date === date).flatMap(({ spans }) => spans) ?? [];
    if (billing === 'reserved' && booked.length > 0)
      return [explainBookedDay({ date, reserved, stays }, booked, child.absences, terms)];
    if (!reserved && stays.length === 0) return [];
    return billing === 'reserved'
      ? [explainDay({ date, reserved, stays }, child.absences, terms)]
      : [settlingInDay(date, stays, billing === 'free', terms)];
  });
}

export function priceChild(child: ChildMonthFacts, month: Month, terms: MonthTerms): ChildMonth {
  if (child.contracts.length === 0) {
    const lines = linesFor(billedDays(child, terms), terms.rates);
    return {
      charges: lines.length > 0 ? [{ parentId: null, lines }] : [],
      expected: child.planned,
      sharedDays: [],
    };
  }

  const contracts = child.contracts.toSorted(inOrder);
  const reservations = new Map(
    contracts.map((it) => [it, reservationsOf(it, firstDayOf(month), lastDayOf(month))]),
  );
  const reservedBy = new Map<Day, Contract>();
  for (const [contract, days] of reservations) for (const { date } of days) reservedBy.set(date, contract);
  const { contractOn, sharedDays } = assignDays(child, reservedBy, terms);

  /** How a day is billed on the per-day tariff, if that is its tariff. */
  function billingOn(day: Day) {
    const contract = contractOn.get(day);
    if (contract === null) return 'reserved';
    return contract?.tariff === 'per_day' ? settlingInOn(contract, day) : 'free';
  }
  const planned = [...child.planned, ...reservedBy.keys()].filter((day) => billingOn(day) === 'reserved');
  const attended = child.attended.filter((day) => billingOn(day) !== 'free');
  const byTheDay = groupBy(
    billedDays({ ...child, planned, attended }, terms),
    (day) => contractOn.get(day)?.parentId ?? null,
  );

  function priceContract(contract: Contract): HourlyCharge {
    const dates = [...contractOn.keys()].filter((date) => contractOn.get(date) === contract);
    const days = explainDays(contract, dates, reservations.get(contract) ?? [], child, terms);
    return priceHours(contract, month, ratesOf(terms.psu, contract), days);
  }
  const charges = [...new Set([null, ...contracts.map(({ parentId }) => parentId)])].flatMap((parentId) => {
    const lines = linesFor(byTheDay.get(parentId) ?? [], terms.rates);
    const hourly = contracts
      .filter((contract) => contract.parentId === parentId && contract.tariff !== 'per_day')
      .map(priceContract)
      .filter((priced) => priced.lines.length + priced.days.length > 0);
    if (hourly.length > 0) return [{ parentId, lines, hourly }];
    return lines.length > 0 ? [{ parentId, lines }] : [];
  });
  return {
    charges,
    expected: [
      ...new Set([...planned, ...reservedBy.keys(), ...(child.booked ?? []).map(({ date }) => date)]),
    ],
    sharedDays,
  };
}

/** The contract that a planned day goes to: null for none, undefined while an admin has to say. */
export function contractOfDay(
  child: ChildMonthFacts,
  date: Day,
  terms: MonthTerms,
): Contract | null | undefined {
  const contracts = child.contracts.toSorted(inOrder);
  return (
    contracts.findLast((it) => reservationsOf(it, date, date).length > 0) ??
    assignDays(child, new Map(), terms).contractOn.get(date)
  );
}
