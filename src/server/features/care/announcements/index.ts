import { seedAnnouncements } from './demo.ts';
import { route } from '#server/platform/http/route.ts';
import { receiveFiles, showAttachment } from '#server/features/care/attachments/attachments.ts';
import { only } from '#server/platform/db/sql.ts';
import { onAnnouncement, readsAnnouncement, runsAnnouncement, wasAnnouncedTo } from './policy.ts';
import { findAddressees, findAnnouncements, findReceipts } from './queries.ts';
import { eq } from 'drizzle-orm';
import { attachments } from '#server/features/care/attachments/tables.ts';
import * as api from '#contract/features/care/announcements/endpoints.ts';
import { announcements } from './tables.ts';
import { announcementPapers, announcementsSheets } from './sheets.ts';
import {
  announceToFamilies,
  dropAnnouncements,
  eraseFromAnnouncements,
  pin,
  remind,
  takeNote,
} from './commands.ts';
import { type Policy, familiesAndStaff, staff } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';

const sender = onAnnouncement(staff, runsAnnouncement);
const guardians: Policy = { admits: (actor) => actor.parentId !== null };

export const announcementsFeature: Feature = {
  name: 'announcements',
  routes: [
    route(api.listAnnouncements, { allow: familiesAndStaff, handle: findAnnouncements }),
    route(api.previewAnnouncement, { allow: staff, handle: findAddressees }),
    route(api.sendAnnouncement, {
      allow: staff,
      audit: 'announcement.send',
      prepare: receiveFiles,
      async handle(caller, input, attached) {
        const { id, wasSentBefore } = await announceToFamilies(caller, input, attached);
        return { ...only((await findAnnouncements(caller, { id })).announcements), wasSentBefore };
      },
    }),
    route(api.pinAnnouncement, { allow: sender, audit: 'announcement.update', handle: pin }),
    route(api.deleteAnnouncement, {
      allow: sender,
      evenExpired: true,
      audit: 'announcement.delete',
      handle: (caller, { id }) => dropAnnouncements(caller, eq(announcements.id, id)),
    }),
    route(api.acknowledge, {
      allow: onAnnouncement(guardians, wasAnnouncedTo),
      evenExpired: true,
      audit: 'announcement.read',
      handle: takeNote,
    }),
    route(api.listReceipts, { allow: sender, handle: findReceipts }),
    route(api.remindOfAnnouncement, { allow: sender, audit: 'announcement.remind', handle: remind }),
    route(api.readAnnouncementFile, {
      allow: onAnnouncement(familiesAndStaff, readsAnnouncement),
      handle: (caller, input) => showAttachment(caller, input, eq(attachments.ownerId, input.id)),
    }),
  ],
  seedsDays: seedAnnouncements,
  sheets: announcementsSheets,
  papers: announcementPapers,
  erases: eraseFromAnnouncements,
};
