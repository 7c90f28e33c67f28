import { instantAt } from '#contract/clock-time.ts';
import { addDays, addMonths, eachDay, firstDayOf, isWorkday, monthOf, type Day } from '#contract/days.ts';
import { changeCenter } from '#server/features/identity/index.ts';
import { closedBetween } from '#server/features/planning/index.ts';
import { after, minute } from '#server/platform/clock.ts';
import { childCalled, type Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { insertShifts, setWalking } from './commands.ts';

/** Opening, middle and closing. The fourth of the team is on leave. */
const rota = [
  ['07:25', '15:30'],
  ['07:45', '17:00'],
  ['09:00', '18:35'],
] as const;

/** Since the start of last month. Today the three are in, whatever the hour of the visit. */
export async function seedStaffing(scope: Scope, cast: Cast): Promise<void> {
  const { center, now, today } = scope;
  await changeCenter(scope, { kind: 'micro_creche', places: 12 });
  await setWalking(scope, childCalled(cast, 'Farid').id, true);

  const first = firstDayOf(addMonths(monthOf(today), -1));
  const closed = await closedBetween(scope, first, today);
  const worked = eachDay(first, addDays(today, -1)).filter((date) => isWorkday(date) && !closed.has(date));
  const at = (date: Day, time: string, late: number) =>
    after(instantAt(date, time, center.timeZone) ?? now, (late % 9) * minute);

  const shifts = rota.flatMap(([from, to], rank) =>
    [...worked, today].map((date, index) => {
      const arrivedAt = at(date, from, index * 4 + rank);
      return {
        nannyId: cast.nannyIds[rank],
        date,
        arrivedAt: arrivedAt < now ? arrivedAt : now,
        leftAt: date === today ? null : at(date, to, index * 7 + rank),
      };
    }),
  );
  await insertShifts(scope, shifts);
}
