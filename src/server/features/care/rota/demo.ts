import { daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { usualShifts } from '#server/features/care/staffing/demo.ts';
import { storeWeek } from './commands.ts';
import { only } from '#server/platform/db/sql.ts';
import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { loadWorkers } from './team.ts';
import { insertStaffLeave } from '#server/features/people/index.ts';
import { closedBetween } from '#server/features/planning/index.ts';
import { addDays, addMonths, firstDayOf, isWorkday, mondayOf, monthOf } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { RotaShift } from '#contract/features/care/rota/endpoints.ts';
import type { Cast } from '#server/platform/demo.ts';

/** From last month to next week, as the team usually clocks. The week after is left to be proposed. */
export async function seedRota(scope: Scope, cast: Cast): Promise<void> {
  const monday = mondayOf(scope.today);
  const first = mondayOf(firstDayOf(addMonths(monthOf(scope.today), -1)));
  const closed = await closedBetween(scope, first, addDays(monday, 13));
  const team = await loadWorkers(scope);
  for (let week = first; week <= addDays(monday, 7); week = addDays(week, 7)) {
    const shifts = daysOfWeek(week)
      .filter((date) => isWorkday(date) && !closed.has(date))
      .flatMap((date) =>
        usualShifts.flatMap(([start, end], rank): RotaShift[] => {
          const person = team.find(({ id }) => id === cast.nannyIds[rank]);
          if (!start || !end || !person) return [];
          const pause = minuteOfDay(start) + 270;
          const breaks = [{ start: timeOfMinute(pause), end: timeOfMinute(pause + 60) }];
          return [
            {
              nannyId: person.id,
              date,
              start,
              end,
              breaks,
              sectionId: person.sectionIds[0] ?? null,
              isPinned: false,
            },
          ];
        }),
      );
    await storeWeek(scope, week, shifts, 1, []);
  }
  await insertStaffLeave(scope, {
    nannyId: only(cast.nannyIds.slice(1)),
    kind: 'holiday',
    firstDay: addDays(monday, 10),
    lastDay: addDays(monday, 11),
    status: 'asked',
  });
}
