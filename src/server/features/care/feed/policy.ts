import { sectionStaff } from '#server/features/people/sections/tables.ts';
import type { Day } from '#contract/days.ts';
import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { type Caller, type Viewer } from '#server/access/actor.ts';
import { rule, type Policy, familiesAndStaff } from '#server/access/policy.ts';
import {
  caresFor,
  inCenter,
  isGuardian,
  type Relationship,
  sectionOn,
} from '#server/access/relationships.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { photoConsentOf } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { postTags, posts } from './tables.ts';

/** Unlike `isGuardian`, it outlasts the child's departure: a family keeps its child's photos. */
export const isOwnChild: Relationship = ({ actor }, childId) =>
  sql`${childId} in (select child_id from ${guardianships} r_own
                     where r_own.parent_id = ${actor.parentId} and not r_own.suspended)`;

/** Who is shown that a child is tagged, and may filter by that child. */
export const seesTag = rule({ admin: inCenter, nanny: caresFor, parent: isOwnChild });
export const keepsPhotos = rule({ admin: inCenter, parent: isOwnChild });

/** Staff tag any child of the centre, so that every refusal is checked. */
export const mayTag = rule({ admin: inCenter, nanny: inCenter, parent: isGuardian });

/** Whoever wrote a post must see its tags to correct them, unless all that they may tag is their own child. */
export function seesTagOn(viewer: Viewer, childId: SQLWrapper, authorId: SQLWrapper | string): SQL<boolean> {
  const isStaffAuthor =
    viewer.actor.nannyId === null ? sql`false` : sql`${authorId} = ${viewer.actor.accountId}::uuid`;
  return sql<boolean>`(${seesTag.where(viewer, childId)} or ${isStaffAuthor})`;
}

/** A consent stands until it is withdrawn, which a family can do after their child has left. */
export const isAllowed = (childId: SQLWrapper) => sql<boolean>`(${photoConsentOf(childId)} is true)`;

/** When a parent's last child left them or the centre. Null while they have one, or if they never had. A child from whom they are suspended does not count. */
export function leftAtOf(parentId: SQLWrapper | string): SQL {
  return sql`(select case when not coalesce(bool_or(l_child.archived_at is null and not l_link.suspended), false)
      then greatest(max(l_child.archived_at), max(l_parent.unlinked_at),
        case when bool_or(l_link.suspended) then timestamptz '2000-01-01' end) end
    from ${parents} l_parent left join ${guardianships} l_link on l_link.parent_id = l_parent.id
      left join ${children} l_child on l_child.id = l_link.child_id
    where l_parent.id = ${parentId})`;
}

/** The instant at which the feed stopped for a family that has left. Null for anyone else. */
export function feedEndOf({ actor }: Viewer): SQL {
  return actor.managesCare || actor.nannyId !== null || actor.parentId === null
    ? sql`null::timestamptz`
    : leftAtOf(actor.parentId);
}

/** A family that has left sees what was made before. At the very instant, it sees only what shows its own child. */
function isBeforeEnd(viewer: Viewer, madeAt: SQLWrapper): SQL<boolean> {
  return sql<boolean>`coalesce(${madeAt} < ${feedEndOf(viewer)} or (${madeAt} = ${feedEndOf(viewer)} and exists (
    select 1 from ${postTags} e_tag where e_tag.post_id = ${posts.id} and ${isOwnChild(viewer, sql`e_tag.child_id`)})), true)`;
}

/** Whether a post that is limited to a section is for this nanny, or for this parent's children, today or when it was made. */
export function isForSectionOf(
  today: Day,
  post: SQL,
  nannyId: SQLWrapper,
  parentId: SQLWrapper,
): SQL<boolean> {
  const childId = sql`f_link.child_id`;
  return sql<boolean>`(${post}.section_id is null
    or ${post}.section_id in (select section_id from ${sectionStaff} where nanny_id = ${nannyId})
    or exists (select from ${guardianships} f_link where f_link.parent_id = ${parentId} and not f_link.suspended and (
      ${post}.section_id in (${sectionOn(childId, today)}, ${sectionOn(childId, sql`${post}.created_at::date`)})
      or ${childId} in (select child_id from ${postTags} where post_id = ${post}.id))))`;
}

function isInAudience({ actor, today }: Viewer, post: SQL): SQL<boolean> {
  return sql<boolean>`(${post}.author_id = ${actor.accountId}::uuid
    or ${isForSectionOf(today, post, sql`${actor.nannyId}::uuid`, sql`${actor.parentId}::uuid`)})`;
}

/** For a query on posts. */
export function seesPost(viewer: Viewer): SQL<boolean> {
  const { managesCare, nannyId, parentId } = viewer.actor;
  if (managesCare) return sql<boolean>`true`;
  const isForThem = isInAudience(viewer, sql`${posts}`);
  if (nannyId !== null) return isForThem;
  return sql<boolean>`(${isForThem} and ${isBeforeEnd(viewer, posts.createdAt)} and not exists (
    select 1 from ${postTags} s_tag join ${guardianships} s_link on s_link.child_id = s_tag.child_id
    where s_tag.post_id = ${posts.id} and s_link.parent_id = ${parentId} and s_link.suspended))`;
}

/** For a query on posts: a file may have been added to one after the family left. */
export const seesFile = (viewer: Viewer, addedAt: SQLWrapper) => isBeforeEnd(viewer, addedAt);

/** The one condition behind the list, each file and the zip. Being the author gives no exception. */
export function seesMediaOf(viewer: Viewer, postId: SQLWrapper): SQL<boolean> {
  if (viewer.actor.managesCare) return sql<boolean>`true`;
  const childId = sql`m_tag.child_id`;
  const isSuspendedFrom = sql`${childId} in (select m_link.child_id from ${guardianships} m_link
    join ${parents} m_self on m_self.id = m_link.parent_id where m_self.account_id = ${viewer.actor.accountId} and m_link.suspended)`;
  return sql<boolean>`(not exists (select 1 from ${postTags} m_tag where m_tag.post_id = ${postId}
    and (${isSuspendedFrom} or not (${isOwnChild(viewer, childId)} or ${isAllowed(childId)})))
    and exists (select from ${posts} m_post where m_post.id = ${postId} and ${isInAudience(viewer, sql`m_post`)}))`;
}

/** For a route whose `{id}` is a post. */
export const onPost: Policy<{ id: string }> = {
  admits: familiesAndStaff.admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(posts, and(eq(posts.id, id), seesPost(caller)))) > 0,
};

export function mayEdit({ actor }: Caller, { authorId }: { authorId: string }): boolean {
  return actor.managesCare || actor.accountId === authorId;
}

export function refuseUnlessEditable(caller: Caller, written: { authorId: string }): void {
  if (!mayEdit(caller, written)) throw forbidden();
}
