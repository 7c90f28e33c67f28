import { password } from '#test/support/given.ts';
import { forSignedIn } from '../statuses.ts';

async function anotherDeviceOfParent({ given, parent }) {
  const [current] = await (await given.signIn(parent.email)).read('/api/user/sessions');
  return { id: current.id };
}

export default {
  'PUT /api/user/me': [forSignedIn(200), () => ({ country: 'France' })],
  'PUT /api/user/password': [forSignedIn(200), () => ({ oldPassword: password, newPassword: password })],
  'DELETE /api/user': [[401, 204, 204, 204, 204, 409, 409], undefined, { ownWorld: true }],
  'GET /api/user/sessions': [forSignedIn(200)],
  'DELETE /api/user/sessions/{id}': [[401, 204, 404, 404, 404, 404, 404], anotherDeviceOfParent],
  'DELETE /api/user/sessions': [forSignedIn(204)],
};
