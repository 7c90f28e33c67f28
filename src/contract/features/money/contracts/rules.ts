import {
  addDays,
  addMonths,
  daysBetween,
  eachDay,
  mondayOf,
  monthNumberOf,
  monthOf,
  weekdayOf,
  yearOf,
  type Day,
  type Month,
} from '#contract/days.ts';
import { type Span, type Slot, minutesOfAll } from '#contract/hours.ts';

/** A regular contract is paid in equal instalments. An occasional one pays each month for that month's hours. */
export const contractKinds = ['regular', 'occasional'] as const;
export type ContractKind = (typeof contractKinds)[number];

export const tariffKinds = ['per_day', 'hourly', 'psu'] as const;
export type TariffKind = (typeof tariffKinds)[number];

export const endReasons = ['amended', 'ended'] as const;

/** Days that a family announces when signing, and that the contract does not reserve. Both ends count. */
export interface Leave {
  firstDay: Day;
  lastDay: Day;
}

export const maxLeavePeriods = 20;

export const settlingInBillings = ['reserved', 'attended', 'free'] as const;

/** A contract's first days, up to `lastDay`. They are on the calendar however they are billed. */
export interface SettlingIn {
  lastDay: Day;
  billing: (typeof settlingInBillings)[number];
}

/** The first day whose reserved hours are due. */
export function firstPaidDay({
  firstDay,
  settlingIn,
}: {
  firstDay: Day;
  settlingIn: SettlingIn | null;
}): Day {
  return settlingIn && settlingIn.billing !== 'reserved' ? addDays(settlingIn.lastDay, 1) : firstDay;
}

/** All that decides which days and hours a contract reserves. */
export interface Schedule {
  firstDay: Day;
  /** As signed. The instalments are worked out on it, even after an early end. */
  lastDay: Day;
  /** The last day that counts, when an amendment or an early end cut the contract short. */
  endedOn: Day | null;
  /** One week, or two that alternate. A week's slots are in order, and it may have none. */
  weeks: Slot[][];
  /** Any day of a week that follows `weeks[0]`. An amendment keeps it, so that the weeks stay in step. */
  cycleStart: Day;
  /** Never reserved: the days of leave, and the closed days known at signing, whatever becomes of the closure. */
  closedDays: Day[];
}

/** From a day's first arrival to its last departure. */
export interface ReservedHours extends Span {
  minutes: number;
  /** Given when the child leaves and comes back. */
  slots?: Span[];
}

export type Reservation = ReservedHours & { date: Day };

export function endOf({ lastDay, endedOn }: Pick<Schedule, 'lastDay' | 'endedOn'>): Day {
  return endedOn && endedOn < lastDay ? endedOn : lastDay;
}

export function isInForce(schedule: Schedule, day: Day): boolean {
  return schedule.firstDay <= day && day <= endOf(schedule);
}

/** Counted from `cycleStart`, not by odd and even week numbers, which stumble on a year of 53 weeks. */
export function weekOn({ weeks, cycleStart }: Pick<Schedule, 'weeks' | 'cycleStart'>, day: Day): Slot[] {
  if (weeks.length < 2) return weeks[0] ?? [];
  return weeks[Math.abs(daysBetween(mondayOf(cycleStart), mondayOf(day)) / 7) % 2] ?? [];
}

/** The Monday of the period's first week that follows `weeks[index]`, when two alternate. */
export function firstMondayOf(
  { firstDay, cycleStart }: Pick<Schedule, 'firstDay' | 'cycleStart'>,
  index: number,
): Day {
  const weeksApart = Math.abs(daysBetween(mondayOf(cycleStart), mondayOf(firstDay)) / 7);
  return addDays(mondayOf(firstDay), 7 * ((weeksApart + index) % 2));
}

/** The weekly hours that fall on a day, whatever the period and the closures. */
export function hoursOn(
  schedule: Pick<Schedule, 'weeks' | 'cycleStart'>,
  day: Day,
): ReservedHours | undefined {
  const weekday = weekdayOf(day);
  const slots = weekOn(schedule, day).filter((slot) => slot.weekday === weekday);
  const first = slots[0];
  const last = slots.at(-1);
  if (!first || !last) return undefined;
  const hours = { start: first.start, end: last.end, minutes: minutesOfAll(slots) };
  return first === last ? hours : { ...hours, slots: slots.map(({ start, end }) => ({ start, end })) };
}

/** The reserved days in order, up to an early end, and within `from` and `to` when they are given. */
export function reservationsOf(schedule: Schedule, from?: Day, to?: Day): Reservation[] {
  const first = schedule.firstDay;
  const last = endOf(schedule);
  const closed = new Set(schedule.closedDays);
  const days = eachDay(from && from > first ? from : first, to && to < last ? to : last);
  const fortnight = days.slice(0, 14).map((date) => hoursOn(schedule, date));
  return days.flatMap((date, index) => {
    const hours = closed.has(date) ? undefined : fortnight[index % 14];
    return hours ? [{ date, ...hours }] : [];
  });
}

/**
 * The first day that two contracts of one child would both claim. There must be none: a child has one
 * reservation a day. Two that have no weekly hours claim every day, since nothing could tell whose a visit is.
 */
export function firstClash(a: Schedule, b: Schedule): Day | undefined {
  const from = a.firstDay > b.firstDay ? a.firstDay : b.firstDay;
  if ([a, b].every(({ weeks }) => weeks.flat().length === 0))
    return isInForce(a, from) && isInForce(b, from) ? from : undefined;
  const taken = new Set(reservationsOf(b, from, endOf(a)).map(({ date }) => date));
  return reservationsOf(a, from, endOf(b)).find(({ date }) => taken.has(date))?.date;
}

/** The calendar months that a period touches: the most instalments that it can have, and the usual number. */
export function monthsSpanned(firstDay: Day, lastDay: Day): number {
  return (yearOf(lastDay) - yearOf(firstDay)) * 12 + monthNumberOf(lastDay) - monthNumberOf(firstDay) + 1;
}

export function monthsOf({ firstDay, lastDay }: Pick<Schedule, 'firstDay' | 'lastDay'>): Month[] {
  return Array.from({ length: monthsSpanned(firstDay, lastDay) }, (_, index) =>
    addMonths(monthOf(firstDay), index),
  );
}

/** The id of the contract that a chain of amendments starts from. */
export function originOf<Row extends { id: string; amendsId: string | null }>(
  row: Row,
  all: readonly Row[],
): string {
  const amended = all.find(({ id }) => id === row.amendsId);
  return amended ? originOf(amended, all) : row.id;
}

export const contractStates = ['upcoming', 'running', 'over', 'cancelled'] as const;
type ContractState = (typeof contractStates)[number];

export function stateOf(
  schedule: Pick<Schedule, 'firstDay' | 'lastDay' | 'endedOn'>,
  today: Day,
): ContractState {
  if (endOf(schedule) < schedule.firstDay) return 'cancelled';
  if (today < schedule.firstDay) return 'upcoming';
  return today <= endOf(schedule) ? 'running' : 'over';
}

/** The part of the leave that falls in a period, in order. */
export function leaveWithin(
  leave: readonly Leave[],
  period: Pick<Schedule, 'firstDay' | 'lastDay'>,
): Leave[] {
  return leave
    .map(({ firstDay, lastDay }) => ({
      firstDay: firstDay > period.firstDay ? firstDay : period.firstDay,
      lastDay: lastDay < period.lastDay ? lastDay : period.lastDay,
    }))
    .filter(({ firstDay, lastDay }) => firstDay <= lastDay)
    .toSorted((a, b) => a.firstDay.localeCompare(b.firstDay));
}

/** The days that the contract would reserve but for its leave, up to an early end. */
export function daysOfLeave(schedule: Schedule & { leave: Leave[] }): Day[] {
  return schedule.leave
    .flatMap(({ firstDay, lastDay }) => eachDay(firstDay, lastDay))
    .filter((day) => isInForce(schedule, day) && hoursOn(schedule, day));
}

/** What an admin should know before signing. None of them stops it. */
export const contractWarnings = [
  'cmg_rate',
  'cmg_hours',
  'income_undeclared',
  'income_unknown',
  'scale_missing',
  'no_nanny',
  'already_invoiced',
  'over_capacity',
] as const;
export type ContractWarning = (typeof contractWarnings)[number];
