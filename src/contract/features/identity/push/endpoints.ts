import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

const Subscription = z
  .object({
    endpoint: z.string().max(2048),
    keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(100) }),
  })
  .describe('What the browser’s `PushSubscription.toJSON()` gives');
export type Subscription = z.output<typeof Subscription>;

const subscribing = { body: z.object({ subscription: Subscription }), answer: z.object({ id: z.string() }) };

export const getPushKey = endpoint('GET /api/push-subscriptions/public-key', {
  summary: 'The installation’s VAPID public key, which a browser subscribes with',
  answer: z.object({ publicKey: z.string().describe('base64url') }),
});

export const listSubscriptions = endpoint('GET /api/push-subscriptions/me', {
  summary: 'The caller’s devices that receive pushes',
  answer: z.object({
    subscriptions: z.array(
      z.object({
        id: z.string(),
        subscription: z.object({ endpoint: z.string() }),
        isCurrent: z.boolean().describe('Whether it belongs to this sign-in'),
      }),
    ),
  }),
});

export const saveSubscription = endpoint('POST /api/push-subscriptions/save', {
  summary: 'Send pushes to this browser for as long as this sign-in lasts',
  ...subscribing,
  status: 201,
});

export const associateSubscription = endpoint('POST /api/push-subscriptions/associate', {
  summary: 'Attach a browser’s existing subscription to this sign-in, unless someone else holds it',
  ...subscribing,
});

export const deleteSubscription = endpoint('DELETE /api/push-subscriptions/{id}', {
  summary: 'Stop pushes to one of the caller’s devices',
});

export const deleteMySubscriptions = endpoint('DELETE /api/push-subscriptions/me', {
  summary: 'Stop pushes to all of the caller’s devices',
});
