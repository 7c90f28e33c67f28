import { nannies } from '#server/features/people/nannies/tables.ts';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import { childNannies, children, guardianships } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { placements, sectionStaff } from '#server/features/people/sections/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type { Viewer } from './actor.ts';

/**
 * A condition between the caller and a record, given by its id or by a column that holds one.
 * The same condition guards one record, filters a list and tells the page what to offer.
 * Aliases start with `r_` so that they never hide a table of the query that they are put in.
 */
export type Relationship = (viewer: Viewer, id: SQLWrapper | string) => SQL;

/** Row-level security has already narrowed every table to the caller's centre. */
export const inCenter: Relationship = () => sql`true`;

/** The section that a child is in on a day, or null. */
export const sectionOn = (childId: SQLWrapper | string, date: SQLWrapper | Day) =>
  sql<string | null>`(select r_placed.section_id from ${placements} r_placed
    where r_placed.child_id = ${childId} and r_placed.from_day <= ${date} order by r_placed.from_day desc limit 1)`;

/** Whether a child is in one of a nanny's sections on a day. */
export const isInSectionOf = (nannyId: string | null, childId: SQLWrapper | string, date: SQLWrapper | Day) =>
  sql`coalesce(${sectionOn(childId, date)} in (select section_id from ${sectionStaff} where nanny_id = ${nannyId}::uuid), false)`;

/** The pairs of a nanny and a child in her care: linked to her, assigned to her today or later, or in her section. */
function care({ today, center }: Omit<Viewer, 'actor'>): SQL {
  const bySection = sql`union all select child_id, nanny_id from ${sectionStaff} join (
      select distinct on (child_id) child_id, section_id from ${placements} where from_day <= ${today}
      order by child_id, from_day desc) r_current using (section_id)`;
  return sql`(select child_id, nanny_id from ${childNannies}
    union all select child_id, nanny_id from ${assignments} where date >= ${today} and nanny_id is not null
    ${center.hasSections ? bySection : sql``})`;
}

/** Access ends with a child's last day, without waiting for the job that archives them. */
const hasNotLeft = ({ today }: Pick<Viewer, 'today'>) =>
  sql`r_child.archived_at is null and coalesce(r_child.exit_date >= ${today}, true)`;

export const presentChildren = (viewer: Pick<Viewer, 'today'>) =>
  sql`(select r_child.id from ${children} r_child where ${hasNotLeft(viewer)})`;

function childrenInCare(viewer: Viewer): SQL {
  const { actor, center } = viewer;
  const hers = sql`r_child.id in (select child_id from ${care(viewer)} r_care where nanny_id = ${actor.nannyId})`;
  return sql`(select r_child.id from ${children} r_child
              where ${hasNotLeft(viewer)} and ${center.teamSharesChildren ? sql`true` : hers})`;
}

function wards(viewer: Viewer, condition: SQL): SQL {
  return sql`(select r_link.child_id from ${guardianships} r_link join ${children} r_child on r_child.id = r_link.child_id
              where r_link.parent_id = ${viewer.actor.parentId} and not r_link.suspended
                and ${hasNotLeft(viewer)} and ${condition})`;
}

// With a child.
export const caresFor: Relationship = (viewer, childId) => sql`${childId} in ${childrenInCare(viewer)}`;
export const isGuardian: Relationship = (viewer, childId) => sql`${childId} in ${wards(viewer, sql`true`)}`;
export const hasAuthority: Relationship = (viewer, childId) =>
  sql`${childId} in ${wards(viewer, sql`r_link.authority`)}`;

/** Use it only to hide things, never to grant access: it holds even for a guardian who is suspended or archived. */
export const isFamilyOf: Relationship = ({ actor }, childId) =>
  sql`${childId} in (select r_link.child_id from ${guardianships} r_link
    join ${parents} r_self on r_self.id = r_link.parent_id where r_self.account_id = ${actor.accountId})`;

/** The ids of the nannies of whom `caresFor` holds, while the child has not left. */
export const teamOf = (viewer: Omit<Viewer, 'actor'>, childId: SQLWrapper | string) =>
  viewer.center.teamSharesChildren
    ? sql`(select id from ${nannies})`
    : sql`(select nanny_id from ${care(viewer)} r_team where child_id = ${childId})`;

/** The accounts of a child's guardians, whatever their standing. */
export const familyAccountsOf = (
  childId: SQLWrapper | string,
) => sql`(select r_self.account_id from ${guardianships} r_link join ${parents} r_self on r_self.id = r_link.parent_id
    where r_link.child_id = ${childId} and r_self.account_id is not null)`;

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
  sql`${parentId} in (select parent_id from ${guardianships} r_family where child_id in ${childrenInCare(viewer)})`;
