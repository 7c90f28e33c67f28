import { password, uniqueEmail } from '#test/support/given.ts';
import { forAnyone, forOwnAdmin, forSignedIn } from '../statuses.ts';

const deadLink = () => ({ token: 'x'.repeat(64), password });

export default {
  'POST /api/auth/check-link': [forAnyone(400), () => ({ kind: 'reset', token: 'dead' })],
  'GET /api/users/{id}/invitation': [forOwnAdmin(200), ({ parent }) => ({ id: parent.userId })],
  'DELETE /api/users/{id}/access': [
    forOwnAdmin(204),
    async ({ given }) => ({ id: (await given.parent()).userId }),
  ],
  'POST /api/auth/register': [forAnyone(201), () => ({ name: 'New', email: uniqueEmail(), password })],
  'POST /api/auth/register-subscribe/init': [
    forAnyone(200),
    () => ({ name: 'New', email: uniqueEmail(), password }),
  ],
  'POST /api/auth/login': [forAnyone(401), ({ admin }) => ({ email: admin.email, password: 'a guess' })],
  'POST /api/auth/logout': [forAnyone(204)],
  'POST /api/auth/forgot': [forAnyone(200), () => ({ email: uniqueEmail() })],
  'POST /api/auth/reset': [forAnyone(400), deadLink],
  'POST /api/auth/accept-invite': [forAnyone(400), deadLink],
  'GET /api/auth/options': [forAnyone(200)],
  'GET /api/user/me': [forSignedIn(200)],
  'GET /api/me': [forSignedIn(200)],
  'PUT /api/user/language': [forSignedIn(204), () => ({ language: 'fr' })],
  'POST /api/users/{id}/invitation': [
    forOwnAdmin(200),
    ({ otherGuardian }) => ({ id: otherGuardian.userId }),
  ],
};
