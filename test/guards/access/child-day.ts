import { forChildsPeople } from '../statuses.ts';

export default {
  'GET /api/children/{id}/timeline': [forChildsPeople(200), ({ child }) => ({ id: child.id })],
  'GET /api/parent/today': [[401, 200, 200, 403, 403, 403, 403]],
};
