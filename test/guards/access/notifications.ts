import { succeeded } from '#test/support/client.ts';
import { forSignedIn } from '../statuses.ts';

/** A report tells the child's guardian. Not even an admin reaches that notification. */
async function parentsNotification({ nanny, parent, child }) {
  const report = {
    childId: child.id,
    nannyId: nanny.id,
    date: '2026-12-14',
    time: '14:00',
    summary: 'Une bosse',
  };
  await succeeded(nanny.post('/api/reports', report));
  return { id: (await parent.read('/api/notifications')).items[0].id };
}

const forRecipient = [[401, 204, 404, 404, 404, 404, 404], parentsNotification];

export default {
  'GET /api/notifications': [forSignedIn(200), parentsNotification],
  'GET /api/notifications/stats': [forSignedIn(200)],
  'GET /api/live': [forSignedIn(200), () => ({ seconds: 0 })],
  'GET /api/notifications/unread-count': [forSignedIn(200)],
  'PUT /api/notifications/{id}/read': forRecipient,
  'PUT /api/notifications/{id}/unread': forRecipient,
  'PUT /api/notifications/mark-all-read': [forSignedIn(200)],
  'DELETE /api/notifications/{id}': forRecipient,
  'DELETE /api/notifications': [forSignedIn(204)],
};
