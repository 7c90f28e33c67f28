import { timeAt } from '#contract/clock-time.ts';
import { groupBy } from '#contract/lists.ts';
import { eq, sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Meals } from '#contract/features/care/kitchen/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { healthRecords } from '#server/features/care/safety/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { occupantOf, comingOn, loadPlan, type Occupant } from '#server/features/planning/index.ts';
import { alphabetically } from '#server/platform/db/sql.ts';

/** A child eats a meal if they are planned at this minute of the day. */
const mealTimes = { lunch: 11 * 60 + 45, snack: 16 * 60 };

const eats =
  (meal: keyof typeof mealTimes) =>
  ({ stays }: Occupant) =>
    stays.some(([from, to]) => from <= mealTimes[meal] && mealTimes[meal] < to);

/** Those who are planned and not absent, and those who came without being planned, until they left. */
export async function describeMeals(caller: Caller, date: Day): Promise<Meals> {
  const { timeZone } = caller.center;
  const { id, name, allergies } = children;
  const came = await caller.tx.select().from(visits).where(eq(visits.date, date));
  const plan = await loadPlan(caller, date, date);
  const people = await caller.tx
    .select({
      id,
      name,
      allergies,
      diet: healthRecords.diet,
      hasCarePlan: sql<boolean>`${healthRecords.carePlan} is not null`,
      isInCare: looksAfterChild.where(caller, id),
    })
    .from(children)
    .leftJoin(healthRecords, eq(healthRecords.childId, id))
    .orderBy(alphabetically(name));
  const planned = comingOn(plan, date);
  const unplanned = came.filter((visit) => planned.every(({ childId }) => childId !== visit.childId));
  const coming = [
    ...planned,
    ...[...groupBy(unplanned, ({ childId }) => childId)].map(([childId, stays]) => {
      const hours = stays.map(
        ({ arrivedAt, leftAt }) =>
          leftAt && { start: timeAt(arrivedAt, timeZone), end: timeAt(leftAt, timeZone) },
      );
      return occupantOf(plan, childId, date, hours.every((span) => span !== null) ? hours : null);
    }),
  ];

  const groups = [...plan.sections, null].map((section) => {
    const theirs = coming.filter(({ sectionId }) => sectionId === (section?.id ?? null));
    const lunches = theirs.filter(eats('lunch'));
    const snacks = theirs.filter(eats('snack'));
    const special = people.filter(
      (child) =>
        (child.allergies ?? child.diet ?? child.hasCarePlan) &&
        [...lunches, ...snacks].some(({ childId }) => childId === child.id),
    );
    const shown = special.filter(({ isInCare }) => isInCare);
    return {
      section,
      lunches: lunches.length,
      snacks: snacks.length,
      special: shown,
      hidden: special.length - shown.length,
    };
  });
  return {
    date,
    groups: groups.filter(
      ({ section, lunches, snacks }) => section !== null || lunches + snacks > 0 || groups.length === 1,
    ),
  };
}
