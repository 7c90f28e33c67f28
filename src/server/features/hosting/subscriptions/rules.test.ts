import { expect, test } from 'vitest';
import { standingOf } from '#server/access/plan.ts';
import { purchaseOf } from './rules.ts';

const prices = { essentiel: 'price_essentiel', pro: 'price_pro' };
const one = (status, priceId = 'price_pro') => ({ status, priceId, periodEndsAt: null, endsAt: null });

test.for([
  [[], 'pro', null],
  [[one('active')], null, 'pro'],
  [[one('trialing')], null, 'pro'],
  [[one('past_due')], 'pro', 'pro'],
  [[one('active', 'price_essentiel')], 'pro', 'essentiel'],
  [[one('active', 'price_of_last_year')], 'pro', 'pro'],
  [[one('incomplete'), one('active', 'price_essentiel')], null, 'essentiel'],
  ...['incomplete', 'incomplete_expired', 'unpaid', 'paused', 'canceled'].map((it) => [
    [one(it)],
    'pro',
    null,
  ]),
])('%j, after %s, amounts to %s', ([subscriptions, formerPlan, plan]) => {
  expect(purchaseOf(subscriptions, prices, formerPlan).plan).toBe(plan);
});

const trialEndsAt = new Date('2026-12-29T23:30Z');

test.for([
  [{}, 'on', -1, { plan: 'decouverte', hasExpired: false, trialEndsOn: '2026-12-30' }],
  [{}, 'on', 0, { plan: 'decouverte', hasExpired: true }],
  [{ plan: 'essentiel' }, 'on', 1, { plan: 'essentiel', hasExpired: false, trialEndsOn: null }],
  [{ plan: 'essentiel' }, 'off', 1, { plan: 'pro', exemption: 'subscriptions_off' }],
  [{}, 'off', 1, { plan: 'pro', hasExpired: false }],
  [{ isDemo: true }, 'on', 1, { plan: 'pro', hasExpired: false, exemption: 'demo' }],
  [{ hasSuperAdmin: true }, 'on', 1, { plan: 'pro', hasExpired: false, exemption: 'super_admin' }],
])('%j, with subscriptions %s, %d ms after its trial', ([facts, SUBSCRIPTIONS, delay, standing]) => {
  const center = { plan: 'decouverte', timeZone: 'Europe/Paris', trialEndsAt, ...facts };
  const now = new Date(trialEndsAt.getTime() + delay);
  expect(standingOf({ center, config: { SUBSCRIPTIONS }, now })).toMatchObject(standing);
});
