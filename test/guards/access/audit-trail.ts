import { forAdmins } from '../statuses.ts';

export default {
  'GET /api/audit-trail': [forAdmins(200)],
};
