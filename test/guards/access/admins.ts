import { forAdmins } from '../statuses.ts';

export default {
  'GET /api/users': [forAdmins(200)],
};
