import { forAdmins, forAnyone, forSignedIn } from '../statuses.ts';

const theCenter = ({ admin }) => ({ id: admin.centerId, plan: 'pro' });

/* This server sells nothing, and has no super-admin: the feature's own tests have both. */
export default {
  'GET /api/subscriptions/offer': [forAnyone(200)],
  'GET /api/subscriptions/current': [forAdmins(200)],
  'POST /api/subscriptions/create-checkout': [forAdmins(409), () => ({ plan: 'pro' })],
  'POST /api/subscriptions/create-checkout-with-token': [
    forAnyone(401),
    () => ({ plan: 'pro', subscribeToken: 'x'.repeat(64) }),
  ],
  'POST /api/subscriptions/complete-checkout-session': [forAnyone(409), () => ({ sessionId: 'cs_test_1' })],
  'POST /api/subscriptions/webhook': [forAnyone(404)],
  'POST /api/subscriptions/portal': [forAdmins(409)],
  'GET /api/admin/centers': [forSignedIn(403)],
  'GET /api/admin/centers/{id}': [forSignedIn(403), theCenter],
  'PUT /api/admin/centers/{id}': [forSignedIn(403), theCenter],
};
