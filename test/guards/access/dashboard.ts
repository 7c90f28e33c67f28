import { forSignedIn } from '../statuses.ts';

export default {
  'GET /api/dashboard': [forSignedIn(200)],
  'GET /api/todo': [forSignedIn(200)],
  'GET /api/search': [forSignedIn(200), () => ({ q: 'secret' })],
  'GET /api/centers/{id}/birthdays/today': [
    [401, 200, 200, 200, 200, 200, 404],
    ({ admin }) => ({ id: admin.centerId }),
  ],
};
