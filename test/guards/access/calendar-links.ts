import { forAnyone } from '../statuses.ts';

const forNanniesAndParents = (status) => [401, status, status, status, status, 403, 403];

export default {
  'GET /api/calendar-link': [forNanniesAndParents(200)],
  'POST /api/calendar-link': [forNanniesAndParents(201)],
  'DELETE /api/calendar-link': [forNanniesAndParents(204)],
  'GET /api/calendar/{token}/planning.ics': [forAnyone(404), () => ({ token: 'x'.repeat(64) })],
};
