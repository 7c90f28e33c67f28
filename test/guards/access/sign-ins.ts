import { password } from '#test/support/given.ts';
import { forSignedIn } from '../statuses.ts';

async function anotherDeviceOfParent({ given, parent }) {
  const [current] = await (await given.signIn(parent.email)).read('/api/user/sessions');
  return { id: current.id };
}

export default {
  'PUT /api/user/password': [forSignedIn(200), () => ({ oldPassword: password, newPassword: password })],
  'GET /api/user/sessions': [forSignedIn(200)],
  'DELETE /api/user/sessions/{id}': [[401, 204, 404, 404, 404, 404, 404], anotherDeviceOfParent],
  'DELETE /api/user/sessions': [forSignedIn(204)],
};
