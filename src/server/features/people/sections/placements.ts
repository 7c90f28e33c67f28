import { eq } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Placement } from '#contract/features/people/sections/endpoints.ts';
import { sectionIdOn } from '#contract/features/people/sections/rules.ts';
import { afterExit } from '#server/features/people/children/messages.ts';
import { only } from '#server/platform/db/sql.ts';
import { found, notFound } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holdSections } from './commands.ts';
import { placementsOverlap } from './messages.ts';
import { findPlacedChildren } from './queries.ts';
import { placements } from './tables.ts';

export interface SectionMove {
  childIds: string[];
  sectionId: string | null;
  from: Day;
}

async function holdMoved(scope: Scope, { childIds, sectionId, from }: SectionMove) {
  const sections = await holdSections(scope);
  if (sectionId && sections.every(({ id }) => id !== sectionId)) throw notFound('sectionId');
  const moved = await findPlacedChildren(scope, childIds);
  if (moved.length < childIds.length) throw notFound('childIds');
  for (const { name, exitDate } of moved)
    if (exitDate && from > exitDate) throw afterExit(name, exitDate, 'from');
  return moved;
}

function write({ tx }: Scope, { childIds, sectionId, from }: SectionMove): Promise<Placement[]> {
  return tx
    .insert(placements)
    .values(childIds.map((childId) => ({ childId, sectionId, fromDay: from })))
    .onConflictDoUpdate({
      target: [placements.centerId, placements.childId, placements.fromDay],
      set: { sectionId },
    })
    .returning({ id: placements.id, sectionId: placements.sectionId, from: placements.fromDay });
}

/** The same move again changes nothing. */
export async function place(scope: Scope, move: SectionMove): Promise<Placement[]> {
  for (const child of await holdMoved(scope, move)) {
    if (child.placements.some(({ from, sectionId }) => from === move.from && sectionId !== move.sectionId))
      throw placementsOverlap(child.name, move.from);
  }
  return write(scope, move);
}

/** For a form that names the section along with other things. It replaces a placement of that day. */
export async function ensureSection(
  scope: Scope,
  childId: string,
  sectionId: string,
  from: Day,
): Promise<void> {
  const move = { childIds: [childId], sectionId, from };
  if (sectionIdOn(only(await holdMoved(scope, move)).placements, from) !== sectionId)
    await write(scope, move);
}

export async function removePlacement(scope: Scope, id: string): Promise<void> {
  await holdSections(scope);
  found((await scope.tx.delete(placements).where(eq(placements.id, id)).returning())[0]);
}

/** A child's first section starts with their entry, wherever that is moved to. */
async function followEntry(scope: Scope, childId: string, formerEntry: Day, entry: Day): Promise<void> {
  await holdSections(scope);
  const [first, second] = only(await findPlacedChildren(scope, [childId])).placements;
  if (first?.from !== formerEntry || (second && second.from <= entry)) return;
  await scope.tx.update(placements).set({ fromDay: entry }).where(eq(placements.id, first.id));
}

/** Follows a change of entry date, then places the child in `sectionId`, if one is given, from their entry or today. */
export async function placeFromEntry(
  scope: Scope,
  childId: string,
  formerEntry: Day | null,
  entry: Day | null,
  sectionId?: string | null,
): Promise<void> {
  const { today } = scope;
  if (formerEntry && entry !== formerEntry && (entry || formerEntry > today))
    await followEntry(scope, childId, formerEntry, entry ?? today);
  if (sectionId) await ensureSection(scope, childId, sectionId, entry && entry > today ? entry : today);
}
