import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { rule, type Policy } from '#server/access/policy.ts';
import { caresFor, inCenter, type Relationship } from '#server/access/relationships.ts';
import type { Viewer } from '#server/access/viewer.ts';
import { photoConsentOf } from '#server/features/children/consent.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { posts } from './tables.ts';

/** Unlike `isGuardian`, it outlasts the child's departure: a family keeps its child's photos. */
export const isOwnChild: Relationship = ({ actor }, childId) =>
  sql`${childId} in (select child_id from guardianships r_own
                     where r_own.parent_id = ${actor.parentId} and not r_own.suspended)`;

/** Who is shown that a child is tagged, and may filter by that child. */
export const seesTag = rule({ admin: inCenter, nanny: caresFor, parent: isOwnChild });
export const keepsPhotos = rule({ admin: inCenter, parent: isOwnChild });

/** Once a child is archived their family can no longer withdraw its yes, so that yes stops counting. */
export function isAllowed(child: { id: SQLWrapper; archivedAt: SQLWrapper }): SQL<boolean> {
  return sql<boolean>`(${child.archivedAt} is null and ${photoConsentOf(child.id)} is true)`;
}

/** The one condition behind the list, each file and the zip. Being the author gives no exception. */
export function seesMediaOf(viewer: Viewer, postId: SQLWrapper): SQL<boolean> {
  if (viewer.actor.isAdmin) return sql<boolean>`true`;
  const child = { id: sql`m_child.id`, archivedAt: sql`m_child.archived_at` };
  return sql<boolean>`(not exists (
    select 1 from post_tags m_tag join children m_child on m_child.id = m_tag.child_id
    where m_tag.post_id = ${postId} and not (${isOwnChild(viewer, child.id)} or ${isAllowed(child)})))`;
}

/** For a route whose `{id}` is a post. Everyone in a centre sees its posts. */
export const onPost: Policy<{ id: string }> = {
  admits: () => true,
  reaches: async ({ tx }, { id }) => (await tx.$count(posts, eq(posts.id, id))) > 0,
};

export function mayEdit({ actor }: Caller, { authorId }: { authorId: string }): boolean {
  return actor.isAdmin || actor.accountId === authorId;
}

export function refuseUnlessEditable(caller: Caller, written: { authorId: string }): void {
  if (!mayEdit(caller, written)) throw forbidden();
}
