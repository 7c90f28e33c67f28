import { weekdayOf } from '#contract/days.ts';
import { weekOn } from '#contract/features/money/contracts/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { type Slot, minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import type { Schedule } from '#contract/features/money/contracts/rules.ts';
import type { ContractDay } from '#server/features/money/tariffs/hourly.ts';

/* The hours that a child really keeps. */

const halfHour = 30;

/** A weekday is judged on at least this many of its dates. */
const fewestDates = 3;

/** The value that four days in five stay within. */
const usualOf = (minutes: number[], order: 1 | -1) =>
  minutes.toSorted((a, b) => order * (a - b))[Math.ceil(minutes.length * 0.8) - 1] ?? 0;

function fitDay(slots: Slot[], days: ContractDay[]): Slot[] {
  const [slot, second] = slots;
  const came = days.filter(({ stays }) => stays.length > 0);
  if (!slot || days.length < fewestDates) return slots;
  if (came.length * 3 < days.length) return [];
  const timed = came.filter(({ stays }) => stays.every(({ to }) => to !== null));
  if (second || timed.length < fewestDates) return slots;

  const arrival = usualOf(
    timed.map(({ stays }) => minuteOfDay(stays[0]?.from ?? slot.start)),
    -1,
  );
  const departure = usualOf(
    timed.map(({ stays }) => minuteOfDay(stays.at(-1)?.to ?? slot.end)),
    1,
  );
  const start = Math.max(minuteOfDay(slot.start), Math.floor(arrival / halfHour) * halfHour);
  const end = Math.min(minuteOfDay(slot.end), Math.ceil(departure / halfHour) * halfHour);
  return start < end ? [{ ...slot, start: timeOfMinute(start), end: timeOfMinute(end) }] : slots;
}

/**
 * The contract's weeks, less the weekdays on which the child comes under one time in three, and the half-hours that
 * they rarely use. Nothing is added, since extra hours are billed anyway. `days` were reserved, and not deducted.
 */
export function fitWeeks(contract: Pick<Schedule, 'weeks' | 'cycleStart'>, days: ContractDay[]): Slot[][] {
  return contract.weeks.map((week) =>
    [...groupBy(week, ({ weekday }) => weekday)].flatMap(([weekday, slots]) =>
      fitDay(
        slots,
        days.filter(({ date }) => weekdayOf(date) === weekday && weekOn(contract, date) === week),
      ),
    ),
  );
}
