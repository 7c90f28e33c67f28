import { password } from '#test/support/given.ts';
import { randomUUID } from 'node:crypto';
import { forAdmins, forSignedIn } from '../statuses.ts';

export default {
  'GET /api/user/centers': [forSignedIn(200)],
  'POST /api/user/centers/{id}/enter': [
    [401, 200, 200, 200, 200, 200, 404],
    ({ admin }) => ({ id: admin.centerId }),
  ],
  'POST /api/centers': [forAdmins(201), () => ({ name: randomUUID() }), { ownWorld: true }],
  'GET /api/user/overview': [forSignedIn(200)],
  'GET /api/user/second-factor': [forSignedIn(200)],
  'POST /api/user/second-factor/setup': [forSignedIn(200), () => ({ password }), { ownWorld: true }],
  'POST /api/user/second-factor': [forSignedIn(409), () => ({ code: '123456' })],
  'POST /api/user/second-factor/recovery-codes': [
    forSignedIn(400),
    () => ({ password: 'a guess', code: '123456' }),
    { ownWorld: true },
  ],
  'POST /api/user/second-factor/removal': [
    forSignedIn(400),
    () => ({ password: 'a guess', code: '123456' }),
    { ownWorld: true },
  ],
};
