import { instantAt } from '#contract/clock-time.ts';
import { addDays, addMonths, eachDay, firstDayOf, isWorkday, monthOf, type Day } from '#contract/days.ts';
import { closedBetween } from '#server/features/planning/index.ts';
import { after, minute } from '#server/platform/clock.ts';
import { childCalled, type Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { insertShifts, setWalking } from './commands.ts';

/** In the order of the team. The fourth is on leave. */
export const usualShifts = [
  ['07:45', '17:45'],
  ['07:15', '16:50'],
  ['08:15', '18:15'],
  [],
  ['08:15', '18:40'],
  ['07:15', '17:15'],
  ['08:15', '18:40'],
  ['07:45', '17:45'],
] as const;

/** Since the start of last month. Today they are all in. */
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
