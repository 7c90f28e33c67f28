import { addDays, addMonths, firstDayOf, monthOf } from '#contract/days.ts';
import { sectionForAge } from '#contract/features/people/sections/rules.ts';
import { childCalled, type Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { addSection } from './commands.ts';
import { place } from './placements.ts';

/** Name, places, ages in months, and staff by their rank in the team. */
const planned = [
  ['Bébés', 7, 0, 14, [1, 4, 3]],
  ['Moyens', 8, 14, 24, [5, 6]],
  ['Grands', 9, 24, 48, [0, 2, 7]],
] as const;

/** Each child is in the section of their age, but for one who is due to move up. Another's move is planned. */
export async function seedSections(scope: Scope, cast: Cast): Promise<void> {
  const from = addDays(scope.today, -130);
  const due = childCalled(cast, 'Léonie');
  const moving = childCalled(cast, 'Jade');
  const sections: { id: string; minMonths: number; maxMonths: number }[] = [];
  for (const [name, places, minMonths, maxMonths, team] of planned) {
    const nannyIds = team.flatMap((rank) => cast.nannyIds[rank] ?? []);
    sections.push({
      minMonths,
      maxMonths,
      id: await addSection(scope, { name, places, minMonths, maxMonths, nannyIds }),
    });
  }
  for (const section of sections) {
    const childIds = cast.children
      .filter(
        ({ id, birthDate }) =>
          sectionForAge(sections, birthDate, id === due.id ? from : scope.today) === section,
      )
      .map(({ id }) => id);
    await place(scope, { childIds, sectionId: section.id, from });
  }
  const next = firstDayOf(addMonths(monthOf(scope.today), 2));
  await place(scope, { childIds: [moving.id], sectionId: sections.at(-1)?.id ?? null, from: next });
}
