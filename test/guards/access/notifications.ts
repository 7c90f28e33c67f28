import { randomUUID } from 'node:crypto';
import { forSignedIn } from '../statuses.ts';

const unknown = () => ({ id: randomUUID() });

export default {
  'GET /api/notifications': [forSignedIn(200)],
  'GET /api/notifications/stats': [forSignedIn(200)],
  'GET /api/notifications/unread-count': [forSignedIn(200)],
  'PUT /api/notifications/{id}/read': [forSignedIn(404), unknown],
  'PUT /api/notifications/{id}/unread': [forSignedIn(404), unknown],
  'PUT /api/notifications/mark-all-read': [forSignedIn(200)],
  'DELETE /api/notifications/{id}': [forSignedIn(404), unknown],
  'DELETE /api/notifications': [forSignedIn(204)],
};
