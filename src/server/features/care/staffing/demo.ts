import { instantAt } from '#contract/clock-time.ts';
import { addDays, addMonths, eachDay, firstDayOf, isWorkday, monthOf, type Day } from '#contract/days.ts';
import { closedBetween } from '#server/features/planning/index.ts';
import { after, minute } from '#server/platform/clock.ts';
import { childCalled, type Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { insertShifts, setWalking } from './commands.ts';

/** Each nanny's hours, in the order of the team. The fourth is on leave. */
export const usualShifts = [
  ['08:00', '17:00'],
  ['07:30', '16:30'],
  ['08:30', '17:30'],
  [],
  ['09:30', '18:30'],
  ['07:30', '16:30'],
  ['09:30', '18:30'],
  ['08:30', '17:30'],
] as const;

/** Clocks the team's shifts since the start of last month. Today, nobody has left yet. */
export async function seedStaffing(scope: Scope, cast: Cast): Promise<void> {
  const { center, now, today } = scope;

  await setWalking(scope, childCalled(cast, 'Farid').id, true);

  const first = firstDayOf(addMonths(monthOf(today), -1));
  const closed = await closedBetween(scope, first, today);
  const worked = eachDay(first, addDays(today, -1)).filter((date) => isWorkday(date) && !closed.has(date));
  const at = (date: Day, time: string, late: number) =>
    after(instantAt(date, time, center.timeZone) ?? now, (late % 9) * minute);

  const shifts = usualShifts.flatMap(([from, to], rank) =>
    !from || !to
      ? []
      : [...worked, today].map((date, index) => ({
          nannyId: cast.nannyIds[rank],
          date,
          arrivedAt: at(date, from, index * 4 + rank),
          leftAt: date === today ? null : at(date, to, index * 7 + rank),
        })),
  );
  await insertShifts(scope, shifts);
}
