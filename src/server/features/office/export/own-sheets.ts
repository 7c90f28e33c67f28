import { sql, type SQLWrapper } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { activities, activityNannies } from '#server/features/care/activities/tables.ts';
import { postComments, postLikes, posts } from '#server/features/care/feed/tables.ts';
import { shifts } from '#server/features/care/staffing/tables.ts';
import { accounts, sessions } from '#server/features/identity/accounts/tables.ts';
import { notifications } from '#server/features/identity/notifications/tables.ts';
import { cotisations } from '#server/features/money/cotisations/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import { emails } from '#server/platform/mail/tables.ts';
import type { TableSheet } from '#server/platform/sheets.ts';
import { familySheets } from './family-sheets.ts';
import { is, part } from './part.ts';

const home = ['birthDate', 'address', 'postalCode', 'city', 'region', 'country'] as const;

function accountSheets({ actor: { accountId, email } }: Caller): TableSheet[] {
  const mine = (column: SQLWrapper) => is(column, accountId);
  return [
    part(accounts, ['Mon compte', 'My account'], mine(accounts.id), [
      'name',
      'email',
      'phone',
      ...home,
      'lat',
      'lon',
      'language',
      'notifyByEmail',
      'isAdmin',
      'createdAt',
    ]),
    part(parents, ['Ma fiche de parent', 'My record as a parent'], mine(parents.accountId), [
      'firstName',
      'lastName',
      'phone',
      ...home,
      'lat',
      'lon',
      'createdAt',
    ]),
    part(nannies, ['Ma fiche de nounou', 'My record as a nanny'], mine(nannies.accountId), [
      'name',
      'contact',
      ...home,
      'role',
      'availability',
      'experience',
      'specializations',
      'createdAt',
    ]),
    part(sessions, ['Mes appareils', 'My devices'], mine(sessions.accountId), [
      'userAgent',
      'createdAt',
      'lastSeenAt',
    ]),
    part(posts, ['Mes publications', 'My posts'], mine(posts.authorId), ['id', 'text', 'createdAt']),
    part(postComments, ['Mes commentaires', 'My comments'], mine(postComments.authorId), [
      'postId',
      'text',
      'createdAt',
    ]),
    part(postLikes, ["Mes mentions J'aime", 'My likes'], mine(postLikes.accountId), ['postId', 'liked']),
    // Without their words, which are about other people.
    part(notifications, ['Mes notifications', 'My notifications'], mine(notifications.accountId), [
      'type',
      'createdAt',
      'readAt',
    ]),
    part(emails, ['E-mails reçus', 'E-mails sent to me'], sql`${emails.recipient} = ${email}`, [
      'template',
      'reference',
      'status',
      'createdAt',
    ]),
    part(auditEvents, ['Mes actions', 'My actions'], mine(auditEvents.accountId), ['at', 'action']),
  ];
}

function staffSheets({ actor: { accountId, nannyId } }: Caller): TableSheet[] {
  const hers = (column: SQLWrapper) => is(column, nannyId);
  const isOnIt = sql`${activities.id} in (select activity_id from ${activityNannies} where nanny_id = ${nannyId}::uuid)`;
  const isOwnShift = sql`(${hers(shifts.nannyId)} or ${is(shifts.accountId, accountId)})`;
  return [
    part(assignments, ['Mon planning', 'My planning'], hers(assignments.nannyId), ['date']),
    part(shifts, ['Mes présences', 'My shifts'], isOwnShift, ['date', 'arrivedAt', 'leftAt', 'withChildren']),
    part(activities, ['Mes activités', 'My activities'], isOnIt, ['date', 'startTime', 'endTime', 'name']),
    part(cotisations, ['Mes cotisations', 'My memberships'], hers(cotisations.nannyId), [
      'amount',
      'paidOn',
      'validUntil',
      'voidedAt',
    ]),
  ];
}

/** What one person downloads. */
export function ownSheets(caller: Caller): TableSheet[] {
  return [
    ...accountSheets(caller),
    ...staffSheets(caller),
    ...(caller.actor.parentId ? familySheets(caller) : []),
  ];
}
