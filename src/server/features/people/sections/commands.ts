import { and, eq, inArray, isNull, lt, or, sql } from 'drizzle-orm';
import { firstDay } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import { termOn } from '#contract/features/identity/centers/rules.ts';
import type * as api from '#contract/features/people/sections/endpoints.ts';
import { maxSections, sectionColors } from '#contract/features/people/sections/rules.ts';
import { fold } from '#contract/names.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { loadOpening, setPlaces, changeCenter } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { holdNannies } from '#server/features/people/nannies/commands.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { hasChanges, only, takeTurn } from '#server/platform/db/sql.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { found, notFound } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import * as refuse from './messages.ts';
import { findSections } from './queries.ts';
import { placements, sections, sectionStaff } from './tables.ts';

/** Sections, their staff and their children change one request at a time. They decide who sees whom. */
export async function holdSections(scope: Scope): Promise<api.Section[]> {
  await takeTurn(scope.tx, 'sections');
  await publishToStaff(scope, 'children');
  return findSections(scope);
}

function checkSection(
  section: Pick<api.Section, 'name' | 'minMonths' | 'maxMonths'>,
  others: api.Section[],
): void {
  if (others.some(({ name }) => fold(name) === fold(section.name))) throw refuse.nameTaken(section.name);
  if (section.maxMonths !== null && section.maxMonths <= (section.minMonths ?? 0))
    throw refuse.agesReversed();
}

/**
 * A centre that states no places has the sum of its sections'. Before that sum changes, it is recorded for
 * the past.
 */
async function keepPastPlaces(scope: Scope, all: api.Section[]): Promise<void> {
  const { tx, today } = scope;
  const term = termOn(await loadOpening(tx), 'places', today);
  const isSum = !term || (term.places === null && term.from < today);
  if (!isSum || (await tx.$count(placements, lt(placements.fromDay, today))) === 0) return;
  const sum = all.reduce((total, { places }) => total + places, 0);
  await setPlaces(scope, sum || null, term?.from ?? firstDay);
  await setPlaces(scope, null, today);
}

async function setStaff(scope: Scope, sectionId: string, nannyIds?: string[]): Promise<void> {
  if (!nannyIds) return;
  await holdNannies(scope, nannyIds, 'nannyIds');
  await scope.tx.delete(sectionStaff).where(eq(sectionStaff.sectionId, sectionId));
  if (nannyIds.length > 0)
    await scope.tx.insert(sectionStaff).values(nannyIds.map((nannyId) => ({ sectionId, nannyId })));
}

export async function addSection(
  scope: Scope,
  { nannyIds, ...input }: Input<typeof api.addSection>,
): Promise<string> {
  const others = await holdSections(scope);
  if (others.length >= maxSections) throw refuse.tooManySections();
  checkSection({ minMonths: null, maxMonths: null, ...input }, others);
  await keepPastPlaces(scope, others);
  const color =
    input.color ?? sectionColors.find((it) => others.every((other) => other.color !== it)) ?? 'sky';
  const { id } = only(
    await scope.tx
      .insert(sections)
      .values({ ...input, color })
      .returning(),
  );
  await setStaff(scope, id, nannyIds);
  await changeCenter(scope, { hasSections: true });
  return id;
}

export async function changeSection(
  scope: Scope,
  { id, nannyIds, was: _was, ...changes }: Input<typeof api.updateSection>,
): Promise<void> {
  const all = await holdSections(scope);
  const current = found(all.find((section) => section.id === id));
  checkSection(
    { ...current, ...changes },
    all.filter((other) => other !== current),
  );
  if (changes.places && changes.places !== current.places) await keepPastPlaces(scope, all);
  if (hasChanges(changes)) await scope.tx.update(sections).set(changes).where(eq(sections.id, id));
  await setStaff(scope, id, nannyIds);
}

/** The children who were once in the section are then shown as having had no section. */
export async function removeSection(scope: Scope, id: string): Promise<void> {
  const { tx, today } = scope;
  const all = await holdSections(scope);
  const { nannyIds } = found(all.find((section) => section.id === id));
  const isComing = sql`${children.id} in (select child_id from ${placements} where section_id = ${id} and from_day > ${today})`;
  const members = await tx
    .select({ name: children.name })
    .from(children)
    .where(and(isNull(children.archivedAt), or(eq(sectionOn(children.id, today), id), isComing)))
    .unionAll(tx.select({ name: nannies.name }).from(nannies).where(inArray(nannies.id, nannyIds)))
    .limit(5);
  if (members.length > 0) throw refuse.sectionInUse(members.map(({ name }) => name));

  await keepPastPlaces(scope, all);
  await tx.update(placements).set({ sectionId: null }).where(eq(placements.sectionId, id));
  await tx.delete(sections).where(eq(sections.id, id));
  await changeCenter(scope, { hasSections: all.length > 1 });
}

export async function setSectionsOfNanny(scope: Scope, nannyId: string, sectionIds: string[]): Promise<void> {
  const all = await holdSections(scope);
  if (sectionIds.some((wanted) => all.every(({ id }) => id !== wanted))) throw notFound('sectionIds');
  await scope.tx.delete(sectionStaff).where(eq(sectionStaff.nannyId, nannyId));
  if (sectionIds.length > 0)
    await scope.tx.insert(sectionStaff).values(sectionIds.map((sectionId) => ({ sectionId, nannyId })));
}

/** A departing nanny's sections pass to her replacement, if she has one. */
export async function leaveSections(scope: Scope, nannyId: string, replacementId?: string): Promise<void> {
  await holdSections(scope);
  const left = await scope.tx.delete(sectionStaff).where(eq(sectionStaff.nannyId, nannyId)).returning();
  if (!replacementId || left.length === 0) return;
  await scope.tx
    .insert(sectionStaff)
    .values(left.map(({ sectionId }) => ({ sectionId, nannyId: replacementId })))
    .onConflictDoNothing();
}
