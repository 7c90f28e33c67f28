import { conversationMembers, conversations, messages } from './tables.ts';
import { caresFor, isFamilyOf, isGuardian } from '#server/access/relationships.ts';
import type { Viewer } from '#server/access/actor.ts';
import { type SQL, and, eq, sql } from 'drizzle-orm';
import { type Policy, familiesAndStaff } from '#server/access/policy.ts';

/* Reading takes both: a message was sent to the caller, and the caller still has the place that it was sent to. */

const { audience, childId, parentIds, accountIds } = conversations;

export const isNamedGuardian = ({ actor }: Viewer) =>
  sql<boolean>`coalesce(${actor.parentId}::uuid = any(${parentIds}), false)`;

/** For a query on conversations. Staff who are the child's family have only a guardian's place. */
export function hasPlace(viewer: Viewer): SQL<boolean> {
  const { actor } = viewer;
  const isOfTeam =
    actor.nannyId === null ? sql`false` : sql`${audience} = 'team' and ${caresFor(viewer, childId)}`;
  const isStaff = actor.managesCare || actor.nannyId !== null;
  return sql<boolean>`(case
    when ${audience} = 'staff' then ${isStaff} and ${actor.accountId}::uuid = any(${accountIds})
    when ${isNamedGuardian(viewer)} then ${isGuardian(viewer, childId)}
    else ${actor.managesCare ? sql`true` : isOfTeam} and not ${isFamilyOf(viewer, childId)} end)`;
}

export const wasSentTo = (accountId: string) => sql<boolean>`${accountId}::uuid = any(${messages.readerIds})`;

export const joinedBy = (accountId: string) =>
  sql<boolean>`${conversations.id} in (select conversation_id from ${conversationMembers} where account_id = ${accountId})`;

export const onConversation: Policy<{ id: string }> = {
  admits: familiesAndStaff.admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(
      conversations,
      and(eq(conversations.id, id), joinedBy(caller.actor.accountId), hasPlace(caller)),
    )) > 0,
};

/** For a query on messages. */
export const readsMessage = (viewer: Viewer) =>
  sql<boolean>`(${wasSentTo(viewer.actor.accountId)}
    and ${messages.conversationId} in (select id from ${conversations} where ${hasPlace(viewer)}))`;
