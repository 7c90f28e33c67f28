import { forAdmins, forAnyone, forSignedIn } from '../statuses.ts';

export default {
  'GET /api/export/center': [forAdmins(200)],
  'POST /api/export/center': [forAnyone(401), ({ nanny }) => ({ email: nanny.email, password: 'a guess' })],
  'GET /api/export/me': [forSignedIn(200)],
};
