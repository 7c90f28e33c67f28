import { randomUUID } from 'node:crypto';
import { forSignedIn } from '../statuses.ts';

/*
 * This server allows the browsers' real push services, and other tests notify its people, so no
 * subscription is ever stored here. `push.api.test.ts` stores them, and tests whose they are.
 */
const refused = () => ({ subscription: { endpoint: 'not an address', keys: { p256dh: '', auth: '' } } });

export default {
  'GET /api/push-subscriptions/public-key': [forSignedIn(200)],
  'GET /api/push-subscriptions/me': [forSignedIn(200)],
  'POST /api/push-subscriptions/save': [forSignedIn(400), refused],
  'POST /api/push-subscriptions/associate': [forSignedIn(400), refused],
  'DELETE /api/push-subscriptions/{id}': [forSignedIn(404), () => ({ id: randomUUID() })],
  'DELETE /api/push-subscriptions/me': [forSignedIn(204)],
};
