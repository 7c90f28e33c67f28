import { forSignedIn } from '../statuses.ts';

export default {
  'PUT /api/user/me': [forSignedIn(200), () => ({ country: 'France' })],
  'DELETE /api/user': [[401, 204, 204, 204, 204, 409, 409], undefined, { ownWorld: true }],
};
