import { sectionStaff } from '#server/features/people/sections/tables.ts';
import { caresFor, isFamilyOf, isGuardian } from '#server/access/relationships.ts';
import { announcementReceipts, announcements } from './tables.ts';
import type { Viewer } from '#server/access/actor.ts';
import { type SQL, and, eq, sql } from 'drizzle-orm';
import type { Policy } from '#server/access/policy.ts';

const receipts = announcementReceipts;

/** For a query on receipts. */
export const isOwnReceipt = (viewer: Viewer) =>
  sql<boolean>`(${receipts.parentId} = ${viewer.actor.parentId}::uuid
    and exists (select from unnest(${receipts.childIds}) ward(id) where ${isGuardian(viewer, sql`ward.id`)}))`;

/** A nanny follows the families in her care, and never her own child's other guardian. */
export function followsReceipt(viewer: Viewer): SQL<boolean> {
  if (viewer.actor.managesCare) return sql<boolean>`true`;
  const ward = sql`ward.id`;
  return sql<boolean>`(select bool_or(${caresFor(viewer, ward)}) and not bool_or(${isFamilyOf(viewer, ward)})
    from unnest(${receipts.childIds}) ward(id))`;
}

/* The others are for a query on announcements. */

export function runsAnnouncement({ actor }: Viewer): SQL<boolean> {
  if (actor.managesCare) return sql<boolean>`true`;
  return sql<boolean>`(${actor.nannyId !== null} and ${announcements.authorId} = ${actor.accountId}::uuid)`;
}

export const wasAnnouncedTo = (viewer: Viewer) =>
  sql<boolean>`${announcements.id} in (select announcement_id from ${receipts} where ${isOwnReceipt(viewer)})`;

/** Nannies read what their families were told as a group. */
export function readsAnnouncement(viewer: Viewer): SQL<boolean> {
  const { nannyId } = viewer.actor;
  const asTeam = sql`${nannyId !== null} and (${announcements.reach} = 'center'
    or ${announcements.sectionIds} && array(select section_id from ${sectionStaff} where nanny_id = ${nannyId}::uuid))`;
  return sql<boolean>`(${runsAnnouncement(viewer)} or ${wasAnnouncedTo(viewer)} or ${asTeam})`;
}

export function onAnnouncement(
  { admits }: Policy,
  condition: (viewer: Viewer) => SQL,
): Policy<{ id: string }> {
  return {
    admits,
    reaches: async (caller, { id }) =>
      (await caller.tx.$count(announcements, and(eq(announcements.id, id), condition(caller)))) > 0,
  };
}
