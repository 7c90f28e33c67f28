import { and, inArray, isNull, sql, type SQLWrapper } from 'drizzle-orm';
import type { PlacedChild, Placement, Section } from '#contract/features/people/sections/endpoints.ts';
import { children } from '#server/features/people/children/tables.ts';
import { alphabetically, jsonList, only, rowsOf, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { placements, sections, sectionStaff } from './tables.ts';

/** Youngest first. */
export const sectionsColumn = jsonList<Section>(
  {
    id: sql`section.id`,
    name: sql`section.name`,
    color: sql`section.color`,
    places: sql`section.places`,
    minMonths: sql`section.min_months`,
    maxMonths: sql`section.max_months`,
    nannyIds: sql`array(select nanny_id from ${sectionStaff} where section_id = section.id order by nanny_id)`,
  },
  sql`from ${sections} section`,
  sql`coalesce(section.min_months, 0), section.max_months, ${alphabetically(sql`section.name`)}`,
);

export async function findSections({ tx }: Scope): Promise<Section[]> {
  return only(await rowsOf<{ listed: Section[] }>(tx, sql`select ${sectionsColumn} as listed`)).listed;
}

export async function describeSection(scope: Scope, id: string, field?: string): Promise<Section> {
  return found(
    (await findSections(scope)).find((section) => section.id === id),
    field,
  );
}

export const placementsOf = (childId: SQLWrapper) =>
  jsonList<Placement>(
    { id: sql`placed.id`, sectionId: sql`placed.section_id`, from: sql`placed.from_day` },
    sql`from ${placements} placed where placed.child_id = ${childId}`,
    sql`placed.from_day`,
  );

export const sectionIdsOf = (nannyId: SQLWrapper) =>
  subquery<string[]>(sql`select coalesce(json_agg(member.section_id order by member.section_id), '[]')
    from ${sectionStaff} member where member.nanny_id = ${nannyId}`);

export function findPlacedChildren({ tx }: Scope, ids?: string[]): Promise<PlacedChild[]> {
  const { id, name, birthDate, entryDate, exitDate } = children;
  return tx
    .select({ id, name, birthDate, entryDate, exitDate, placements: placementsOf(id) })
    .from(children)
    .where(and(isNull(children.archivedAt), ids && inArray(id, ids)))
    .orderBy(alphabetically(name), id);
}
