import { attachedTo } from '#server/features/care/attachments/attachments.ts';
import { sections } from '#server/features/people/sections/tables.ts';
import { presentChildren, sectionOn } from '#server/access/relationships.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { forbidden, invalid, notFound, requiredField } from '#server/platform/refusal.ts';
import { followsReceipt, isOwnReceipt, readsAnnouncement, runsAnnouncement } from './policy.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import type * as api from '#contract/features/care/announcements/endpoints.ts';
import { announcementsPerPage } from '#contract/features/care/announcements/rules.ts';
import { announcementReceipts, announcements } from './tables.ts';
import { alphabetically, isoInstant, jsonList, rowsOf, subquery } from '#server/platform/db/sql.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQLWrapper, and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Named } from '#contract/fields.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Caller } from '#server/access/actor.ts';
import { Announcement, Receipt } from '#contract/features/care/announcements/endpoints.ts';

const receipts = announcementReceipts;

const fullName = parentNameIn('parent');
const hasAccess = sql`exists (select from ${accounts} where id = parent.account_id and activated_at is not null)`;

/** The guardians of the children whom the caller looks after, within the reach. */
export async function findAddressees(
  caller: Caller,
  { reach, sectionIds, parentIds }: Input<typeof api.previewAnnouncement>,
) {
  if (!reach) throw invalid({ reach: requiredField });
  if (reach === 'center' && !caller.actor.managesCare) throw forbidden();
  const [field, ids] = reach === 'sections' ? ['sectionIds', sectionIds] : ['parentIds', parentIds];
  if (reach !== 'center' && !ids) throw invalid({ [field]: requiredField });
  const childId = sql`link.child_id`;
  const chosen = reach === 'sections' ? sectionOn(childId, caller.today) : sql`parent.id`;
  const addressees = await rowsOf<Named & { hasAccess: boolean; childIds: string[] }>(
    caller.tx,
    sql`select parent.id, ${fullName} as name, ${hasAccess} as "hasAccess", json_agg(link.child_id) as "childIds"
      from ${guardianships} link join ${parents} parent on parent.id = link.parent_id
      where not link.suspended and parent.archived_at is null and ${childId} in ${presentChildren(caller)}
        and ${looksAfterChild.where(caller, childId)} and ${reach === 'center' ? sql`true` : inArray(chosen, ids ?? [])}
      group by parent.center_id, parent.id order by ${alphabetically(fullName)}`,
  );
  const count =
    reach === 'sections'
      ? await caller.tx.$count(sections, inArray(sections.id, ids ?? []))
      : addressees.length;
  if (reach !== 'center' && count !== ids?.length) throw notFound(field);
  return addressees;
}

/** For a query on receipts, with their `parent`: the guardian can still read it. */
const stillStands = (scope: Scope) =>
  sql`parent.archived_at is null and exists (select from ${guardianships} link where link.parent_id = parent.id
    and link.child_id = any(${receipts.childIds}) and not link.suspended and link.child_id in ${presentChildren(scope)})`;

const followed = (caller: Caller, id: SQLWrapper | string) =>
  sql`from ${receipts} join ${parents} parent on parent.id = ${receipts.parentId}
    where ${receipts.announcementId} = ${id} and ${followsReceipt(caller)} and (${receipts.readAt} is not null or ${stillStands(caller)})`;

export async function findAnnouncements(caller: Caller, input: Input<typeof api.listAnnouncements>) {
  const { id, title, text, authorName, isFromDirection, createdAt, reach, asks, isPinned, rank, sectionIds } =
    announcements;
  const where = and(readsAnnouncement(caller), input.id ? eq(id, input.id) : undefined);
  const rows = await caller.tx
    .select({
      id,
      title,
      text,
      authorName,
      isFromDirection,
      reach,
      asks,
      isPinned,
      createdAt: subquery<string>(isoInstant(createdAt)),
      attachments: attachedTo(id),
      sections: jsonList<Named>(
        { id: sql`section.id`, name: sql`section.name` },
        sql`from ${sections} section where section.id = any(${sectionIds})`,
        sql`section.name`,
      ),
      own: subquery<
        Announcement['own']
      >(sql`select json_build_object('isRead', read_at is not null, 'reply', reply, 'childIds', child_ids)
        from ${receipts} where announcement_id = ${id} and ${isOwnReceipt(caller)}`),
      tally: subquery<Announcement['tally']>(sql`case when ${runsAnnouncement(caller)} then (
        select json_build_object('sent', count(*), 'read', count(read_at), 'replied', count(reply),
          'coming', count(*) filter (where reply = 'coming')) ${followed(caller, id)}) end`),
    })
    .from(announcements)
    .where(where)
    .orderBy(desc(isPinned), desc(rank))
    .limit(announcementsPerPage)
    .offset(((input.page ?? 1) - 1) * announcementsPerPage);
  const total = await caller.tx.$count(announcements, where);
  return { announcements: rows, pageCount: Math.max(1, Math.ceil(total / announcementsPerPage)) };
}

/** The guardians who have not read the announcement come first. `accountId` is null for one who can no longer be told. */
export function findReceipts(caller: Caller, { id }: { id: string }) {
  return rowsOf<Receipt & { accountId: string | null }>(
    caller.tx,
    sql`select parent.id, ${fullName} as name, ${hasAccess} as "hasAccess", reply, ${isoInstant(receipts.readAt)} as "readAt",
        case when ${stillStands(caller)} then parent.account_id end as "accountId",
        to_json(array(select name from ${children} child where child.id = any(${receipts.childIds})
          and ${looksAfterChild.where(caller, sql`child.id`)} order by name)) as children
      ${followed(caller, id)} order by read_at is not null, reply is not null, ${alphabetically(fullName)}`,
  );
}
