import { placeHolds } from './tables.ts';
import { between, inArray } from 'drizzle-orm';
import type { Scope } from '#server/platform/scope.ts';
import { type Plan, loadPlan } from './plan.ts';
import type { Day } from '#contract/days.ts';

export async function holdPlaces(
  { tx }: Scope,
  { id: holderId, birthDate }: { id: string; birthDate: Day },
  days: Omit<typeof placeHolds.$inferInsert, 'holderId' | 'birthDate'>[],
): Promise<void> {
  if (days.length > 0)
    await tx.insert(placeHolds).values(days.map((day) => ({ ...day, holderId, birthDate })));
}

export async function releasePlaces({ tx }: Scope, holderIds: string[]): Promise<void> {
  await tx.delete(placeHolds).where(inArray(placeHolds.holderId, holderIds));
}

/** The plan with held places counted as taken. Use it before giving a place away. */
export async function loadPlanWithHolds(scope: Scope, start: Day, end: Day): Promise<Plan> {
  const plan = await loadPlan(scope, start, end);
  const holds = await scope.tx
    .select()
    .from(placeHolds)
    .where(between(placeHolds.date, start, end))
    .orderBy(placeHolds.date);
  for (const { holderId, birthDate, date, sectionId, stays } of holds) {
    plan.days.get(date)?.push({ childId: holderId, sectionId, stays, isAbsent: false });
    const holder = plan.children.get(holderId) ?? {
      id: holderId,
      birthDate,
      entryDate: null,
      exitDate: null,
      hasLeft: false,
      placements: [],
    };
    if (holder.placements.at(-1)?.sectionId !== sectionId)
      holder.placements.push({ id: holderId, from: date, sectionId });
    plan.children.set(holderId, holder);
  }
  return plan;
}
