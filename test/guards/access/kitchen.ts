import { forAdmins, forSignedIn } from '../statuses.ts';

export default {
  'GET /api/meals': [[401, 403, 403, 200, 200, 200, 200], () => ({ date: '2026-12-16' })],
  'GET /api/menus': [forSignedIn(200)],
  'PUT /api/menus/{date}': [forAdmins(200), () => ({ date: '2026-12-16', lunch: 'Gratin' })],
};
