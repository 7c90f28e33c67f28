import { usualShifts } from '#server/features/care/staffing/demo.ts';
import { standingShifts } from '#contract/features/care/rota/rules.ts';
import { saveWeek } from './commands.ts';
import { only } from '#server/platform/db/sql.ts';
import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { insertStaffLeave } from '#server/features/people/index.ts';
import { describeWeek } from './week.ts';
import { addDays, mondayOf } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { RotaShift } from '#contract/features/care/rota/endpoints.ts';
import type { Cast } from '#server/platform/demo.ts';

/** This week and the next are published, as the team usually clocks. The one after is left to be proposed. */
export async function seedRota(scope: Scope, cast: Cast): Promise<void> {
  const monday = mondayOf(scope.today);
  for (const week of [monday, addDays(monday, 7)]) {
    const { people, open } = await describeWeek(scope, { week });
    const shifts = [...new Set(open.map(({ date }) => date))].flatMap((date) =>
      usualShifts.flatMap(([start, end], rank): RotaShift[] => {
        const person = people.find(({ id }) => id === cast.nannyIds[rank]);
        if (!start || !end || !person) return [];
        const pause = minuteOfDay('12:00') + 30 * (rank % 4);
        const breaks = [{ start: timeOfMinute(pause), end: timeOfMinute(pause + 30) }];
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
    await saveWeek(scope, { week, shifts: standingShifts(people, shifts), publish: true, insist: true });
  }
  await insertStaffLeave(scope, {
    nannyId: only(cast.nannyIds.slice(1)),
    kind: 'holiday',
    firstDay: addDays(monday, 10),
    lastDay: addDays(monday, 11),
    status: 'asked',
  });
}
