import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { forSignedIn } from '../statuses.ts';

function newSubscription() {
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  return { subscription: { endpoint: `https://127.0.0.1/${randomUUID()}`, keys } };
}

const parentsSubscription = async ({ parent }) => ({
  id: (await parent.post('/api/push-subscriptions/save', newSubscription())).body.id,
});

// Nothing listens at these endpoints, so they go in a world where no one is notified afterwards.
const apart = { ownWorld: true };

export default {
  'GET /api/push-subscriptions/public-key': [forSignedIn(200)],
  'GET /api/push-subscriptions/me': [forSignedIn(200)],
  'POST /api/push-subscriptions/save': [forSignedIn(201), newSubscription, apart],
  'POST /api/push-subscriptions/associate': [forSignedIn(200), newSubscription, apart],
  'DELETE /api/push-subscriptions/{id}': [[401, 204, 404, 404, 404, 404, 404], parentsSubscription, apart],
  'DELETE /api/push-subscriptions/me': [forSignedIn(204)],
};
