import { withFiles } from '#test/support/messages.ts';
import { succeeded } from '#test/support/client.ts';
import { samplePdf } from '#test/support/files.ts';
import { forChildsPeople, forChildsStaff, forSignedIn } from '#test/guards/statuses.ts';

const toTheParent = ({ parent }) => ({ reach: 'families', parentIds: [parent.id] });

/** The nanny sent it. */
async function anAnnouncement(world) {
  const body = { ...toTheParent(world), title: 'Pour Zoé Secretname', asks: 'confirmation' };
  const { id, attachments } = await succeeded(
    world.nanny.post('/api/announcements', withFiles(body, ['scan.pdf', samplePdf])),
  );
  return { id, attachmentId: attachments[0].id };
}

const itsId = async (world) => ({ id: (await anAnnouncement(world)).id });

export default {
  'GET /api/announcements': [forSignedIn(200), (world) => anAnnouncement(world).then(() => ({}))],
  'GET /api/announcements/readers': [forChildsStaff(200), toTheParent],
  'POST /api/announcements': [forChildsStaff(201), (world) => ({ ...toTheParent(world), title: 'Réunion' })],
  'PUT /api/announcements/{id}/pin': [
    forChildsStaff(204),
    async (world) => ({ ...(await itsId(world)), isPinned: true }),
  ],
  'DELETE /api/announcements/{id}': [forChildsStaff(204), itsId],
  'POST /api/announcements/{id}/read': [[401, 204, 404, 403, 403, 403, 403], itsId],
  'GET /api/announcements/{id}/receipts': [forChildsStaff(200), itsId],
  'POST /api/announcements/{id}/remind': [forChildsStaff(200), itsId],
  'GET /api/announcements/{id}/files/{attachmentId}': [forChildsPeople(200), anAnnouncement],
};
