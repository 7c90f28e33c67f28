import { wasAnnouncedTo } from './policy.ts';
import { sql } from 'drizzle-orm';
import { attachedPapers } from '#server/features/care/attachments/attachments.ts';
import { announcementReceipts, announcements } from './tables.ts';
import { type Sheets, is, partOf, sheetOf } from '#server/platform/sheets.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Paper } from '#server/platform/feature.ts';
import type { Caller } from '#server/access/actor.ts';

const isKept = (caller: Caller) =>
  sql`(${is(announcements.authorId, caller.actor.accountId)} or ${wasAnnouncedTo(caller)})`;

export const announcementsSheets: Sheets = {
  center: [
    sheetOf(
      announcements,
      'Annonces',
      'Announcements',
      'authorId',
      'nannyId',
      'isFromDirection',
      'remindedAt',
    ),
    sheetOf(announcementReceipts, 'Lectures des annonces', 'Readings of announcements'),
  ],
  own: (caller) => [
    partOf(announcements, ['Annonces', 'Announcements'], isKept(caller), [
      'id',
      'authorName',
      'title',
      'text',
      'createdAt',
    ]),
    partOf(
      announcementReceipts,
      ['Mes réponses aux annonces', 'My replies to announcements'],
      is(announcementReceipts.parentId, caller.actor.parentId),
      ['announcementId', 'readAt', 'reply'],
    ),
  ],
  headings: {
    title: ['Titre', 'Title'],
    text: ['Texte', 'Text'],
    reach: ['Pour', 'For'],
    sectionIds: ['Sections', 'Sections'],
    asks: ['Demande', 'Asks for'],
    isPinned: ['Épinglée', 'Pinned'],
    announcementId: ['Annonce', 'Announcement'],
    childIds: ['Enfants', 'Children'],
    reply: ['Réponse', 'Reply'],
  },
  choices: {
    center: ['Toute la structure', 'The whole centre'],
    sections: ['Des sections', 'Sections'],
    families: ['Des familles', 'Chosen families'],
    nothing: ['Rien', 'Nothing'],
    confirmation: ['Une confirmation', 'A confirmation'],
    attendance: ['Une présence', 'Who is coming'],
    confirmed: ['Confirmé', 'Confirmed'],
    coming: ['Vient', 'Coming'],
    not_coming: ['Ne vient pas', 'Not coming'],
  },
};

export function announcementPapers(scope: Scope, caller?: Caller): Promise<Paper[]> {
  const ids = scope.tx
    .select({ id: announcements.id })
    .from(announcements)
    .where(caller && isKept(caller));
  return attachedPapers(scope, { fr: 'Fichiers des annonces', en: 'Files of announcements' }, ids);
}
