import { only } from '#server/platform/db/sql.ts';
import { type Span, joinSpans, minutesOfAll } from '#contract/hours.ts';
import type { Day, Month } from '#contract/days.ts';
import type { CountedKind, DayRemark } from '#contract/features/money/billing/rules.ts';
import type { ReservedHours, TariffKind } from '#contract/features/money/contracts/rules.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import { extraMinutes, type Stay } from './half-hours.ts';
import { instalmentIn, priceOf, settlementOf, totalMinutes, type Plan, type RateIn } from './instalments.ts';
import { isCertifiedIllness, isDeducted, ruleOn, type Absence, type Terms } from './rules.ts';

/* One month of a contract that is billed by the hour. Invoices store these shapes: add fields only. */

/** Minutes are below zero when the amount is. On an instalment or a settlement they are for information. */
export type HourLine = { minutes: number; subtotal: Cents } & (
  | { kind: 'instalment'; instalment: { rank: number; count: number; isPart?: true } }
  /** What the contract cost up to its end, and what its instalments came to. */
  | { kind: 'settlement'; settlement: { due: Cents; billed: Cents } }
  | { kind: CountedKind }
);

/** A day that was reserved, attended, or both. */
export interface ContractDay {
  date: Day;
  /** By the contract and by bookings together. */
  reserved: ReservedHours | null;
  /** The part of them that only bookings reserve. Left out when there is none. */
  bookedMinutes?: number;
  stays: Stay[];
  extraMinutes: number;
  deductedMinutes: number;
  remark: DayRemark | null;
}

export interface HourlyCharge {
  contractId: string;
  tariff: TariffKind;
  rate: Cents;
  lines: HourLine[];
  days: ContractDay[];
}

type HourlyTerms = Pick<Terms, 'closedDays' | 'rules'>;

function remarkOn(date: Day, absences: readonly Absence[], terms: HourlyTerms): DayRemark | null {
  if (terms.closedDays.includes(date)) return 'closure';
  if (isDeducted(date, absences, terms.rules)) return 'deducted';
  return isCertifiedIllness(date, absences) ? 'waiting' : null;
}

/** Only a reserved day can be deducted, once, and not if the child came. */
export function explainDay(
  { date, reserved, stays }: Pick<ContractDay, 'date' | 'reserved' | 'stays'>,
  absences: readonly Absence[],
  terms: HourlyTerms,
): ContractDay {
  const remark = reserved && stays.length === 0 ? remarkOn(date, absences, terms) : null;
  return {
    date,
    reserved,
    stays,
    extraMinutes: extraMinutes(stays, reserved, ruleOn(terms.rules, 'toleranceMinutes', date)),
    deductedMinutes: reserved && remark && remark !== 'waiting' ? reserved.minutes : 0,
    remark,
  };
}

/** A day with bookings. An hour that the contract reserves too is the contract's. */
export function explainBookedDay(
  day: Pick<ContractDay, 'date' | 'reserved' | 'stays'>,
  booked: Span[],
  absences: readonly Absence[],
  terms: HourlyTerms,
): ContractDay {
  const slots = joinSpans([...booked, ...(day.reserved ? (day.reserved.slots ?? [day.reserved]) : [])]);
  const minutes = minutesOfAll(slots);
  const reserved = {
    start: only(slots).start,
    end: only(slots.slice(-1)).end,
    minutes,
    ...(slots.length > 1 && { slots }),
  };
  const explained = explainDay({ ...day, reserved }, absences, terms);
  const bookedMinutes = minutes - (day.reserved?.minutes ?? 0);
  return bookedMinutes === 0
    ? explained
    : { ...explained, bookedMinutes, remark: explained.remark ?? 'booked' };
}

/** A day of a settling-in that is not billed as reserved. */
export function settlingInDay(date: Day, stays: Stay[], isFree: boolean, terms: HourlyTerms): ContractDay {
  const day = explainDay({ date, reserved: null, stays }, [], terms);
  return { ...day, extraMinutes: isFree ? 0 : day.extraMinutes, remark: 'settling_in' };
}

/** What a regular contract costs in a month, whatever happened in it. */
function scheduledLines(plan: Plan, month: Month, rateIn: RateIn): HourLine[] {
  const instalment = instalmentIn(plan, month, rateIn(month));
  if (instalment) {
    const { minutes, amount, rank, count, isPart } = instalment;
    return [
      {
        kind: 'instalment',
        minutes,
        subtotal: amount,
        instalment: { rank, count, ...(isPart && { isPart }) },
      },
    ];
  }
  const settlement = settlementOf(plan, rateIn);
  if (settlement?.month !== month) return [];
  const { minutes, amount, due, billed } = settlement;
  return [{ kind: 'settlement', minutes, subtotal: amount, settlement: { due, billed } }];
}

export function priceHours(
  plan: Plan & { id: string; tariff: TariffKind },
  month: Month,
  rateIn: RateIn,
  days: ContractDay[],
): HourlyCharge {
  const rate = rateIn(month);
  // Priced on the month's total, so that a line multiplies out and is rounded once.
  function line(kind: CountedKind, minutesOn: (day: ContractDay) => number, sign = 1): HourLine {
    const minutes = days.reduce((total, day) => total + minutesOn(day), 0);
    return { kind, minutes: sign * minutes, subtotal: cents(sign * priceOf(minutes, rate)) };
  }
  const isSettlingIn = (day: ContractDay) => day.remark === 'settling_in';
  const lines = [
    line('settling_in', (day) => (isSettlingIn(day) ? day.extraMinutes : 0)),
    ...(plan.kind === 'regular'
      ? scheduledLines(plan, month, rateIn)
      : [line('reserved', (day) => (day.reserved?.minutes ?? 0) - (day.bookedMinutes ?? 0))]),
    line('booked', (day) => day.bookedMinutes ?? 0),
    line(plan.weeks.flat().length === 0 ? 'attended' : 'extra', (day) =>
      isSettlingIn(day) ? 0 : day.extraMinutes,
    ),
    line('deduction', (day) => day.deductedMinutes, -1),
  ].filter(({ minutes, subtotal }) => minutes !== 0 || subtotal !== 0);
  return { contractId: plan.id, tariff: plan.tariff, rate, lines, days };
}

export function amountOfHours(hourly: readonly HourlyCharge[]): Cents {
  return sum(hourly.flatMap(({ lines }) => lines.map(({ subtotal }) => subtotal)));
}

/** The hours that the lines print: instalment or settlement, plus extra hours, less deductions. */
export function billedMinutesOf(hourly: readonly HourlyCharge[]): number {
  return totalMinutes(hourly.flatMap(({ lines }) => lines));
}

/** The days of care: reserved or attended, and not deducted. */
export function billedDatesOf(hourly: readonly HourlyCharge[]): Day[] {
  return hourly.flatMap(({ days }) =>
    days.filter((day) => day.deductedMinutes === 0).map(({ date }) => date),
  );
}

/** The arrivals that no departure follows. Until one does, the day's extra hours are not known. */
export function openStaysOf(hourly: readonly HourlyCharge[]): { date: Day; from: string }[] {
  return hourly
    .flatMap(({ days }) => days)
    .flatMap(({ date, stays }) => stays.filter(({ to }) => to === null).map(({ from }) => ({ date, from })));
}
