import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Viewer } from './actor.ts';

/**
 * A condition between the caller and a record, given by its id or by a column that holds one.
 * The same condition guards one record, filters a list and tells the page what to offer.
 * Aliases start with `r_` so that they never hide a table of the query that they are put in.
 */
export type Relationship = (viewer: Viewer, id: SQLWrapper | string) => SQL;

/** Row-level security has already narrowed every table to the caller's centre. */
export const inCenter: Relationship = () => sql`true`;

/** The pairs of a nanny and a child in her care: linked to her, or assigned to her today or later. */
function care({ today }: Viewer): SQL {
  return sql`(select child_id, nanny_id from child_nannies
              union all select child_id, nanny_id from assignments where date >= ${today})`;
}

function childrenInCare(viewer: Viewer): SQL {
  const { actor, center } = viewer;
  const hers = sql`r_child.id in (select child_id from ${care(viewer)} r_care where nanny_id = ${actor.nannyId})`;
  return sql`(select r_child.id from children r_child
              where r_child.archived_at is null and ${center.teamSharesChildren ? sql`true` : hers})`;
}

function wards({ actor }: Viewer, condition: SQL): SQL {
  return sql`(select r_link.child_id from guardianships r_link join children r_child on r_child.id = r_link.child_id
              where r_link.parent_id = ${actor.parentId} and not r_link.suspended
                and r_child.archived_at is null and ${condition})`;
}

// With a child.
export const caresFor: Relationship = (viewer, childId) => sql`${childId} in ${childrenInCare(viewer)}`;
export const isGuardian: Relationship = (viewer, childId) => sql`${childId} in ${wards(viewer, sql`true`)}`;
export const hasAuthority: Relationship = (viewer, childId) =>
  sql`${childId} in ${wards(viewer, sql`r_link.authority`)}`;

/** Opens nothing, and only ever hides: so it holds even for a guardian who is suspended or archived. */
export const isFamilyOf: Relationship = ({ actor }, childId) =>
  sql`${childId} in (select r_link.child_id from guardianships r_link
    join parents r_self on r_self.id = r_link.parent_id where r_self.account_id = ${actor.accountId})`;

// With a nanny.
export const isThatNanny: Relationship = ({ actor }, nannyId) => sql`${nannyId} = ${actor.nannyId}::uuid`;
export const worksWith: Relationship = (viewer, nannyId) =>
  viewer.center.teamSharesChildren
    ? sql`true`
    : sql`(${isThatNanny(viewer, nannyId)} or ${nannyId} in (
        select nanny_id from ${care(viewer)} r_team where child_id in ${childrenInCare(viewer)}))`;
export const entrustsChildTo: Relationship = (viewer, nannyId) =>
  sql`${nannyId} in (select nanny_id from ${care(viewer)} r_team where child_id in ${wards(viewer, sql`true`)})`;

// With a parent.
export const isThatParent: Relationship = ({ actor }, parentId) => sql`${parentId} = ${actor.parentId}::uuid`;
export const caresForChildOf: Relationship = (viewer, parentId) =>
  sql`${parentId} in (select parent_id from guardianships r_family where child_id in ${childrenInCare(viewer)})`;
