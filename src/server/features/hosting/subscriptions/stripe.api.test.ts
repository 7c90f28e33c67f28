import { sql } from 'drizzle-orm';
import { after, day, minute } from '#server/platform/clock.ts';
import { inCenter } from '#server/platform/scope.ts';
import { test as base, expect } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { startStripe } from '#test/support/stripe.ts';
import { syncLater } from './sync.ts';

const test = base.extend({
  async stripe({ server, given, clock }, use) {
    const stripe = await startStripe();
    server.set(stripe.settings);
    stripe.deliver = (event, signature = stripe.signature(event, clock.now())) =>
      given.visitor().post('/api/subscriptions/webhook', event, { 'stripe-signature': signature });
    stripe.change = (subscription, changes) =>
      succeeded(
        stripe.deliver(stripe.event('customer.subscription.updated', Object.assign(subscription, changes))),
      );
    await use(stripe);
    await stripe.stop();
  },
});

const tryCheckout = (admin, plan = 'pro') =>
  admin.post('/api/subscriptions/create-checkout', { plan, mode: 'direct' });
const checkout = async (admin, plan) => (await succeeded(tryCheckout(admin, plan))).url;
const withToken = (given, subscribeToken) =>
  given
    .visitor()
    .post('/api/subscriptions/create-checkout-with-token', { plan: 'essentiel', subscribeToken });
const complete = (client, url) =>
  client.post('/api/subscriptions/complete-checkout-session', { sessionId: url.split('/').at(-1) });
const planOf = async (admin) => (await admin.read('/api/me')).center.plan;
const logIn = (given, { email }) => given.visitor().post('/api/auth/login', { email, password });

test.for([['webhook browser webhook'], ['browser browser webhook'], ['together']])(
  'a payment gives its plan once, whatever the order: %s',
  async ([order], { given, server, stripe }) => {
    const admin = await given.admin();
    const url = await checkout(admin);
    stripe.pay(url);
    const event = stripe.event('checkout.session.completed', stripe.checkoutAt(url));
    const steps = {
      webhook: () => succeeded(stripe.deliver(event)),
      browser: async () => expect((await complete(admin, url)).body).toEqual({ plan: 'pro' }),
      together: () => Promise.all([steps.webhook(), steps.browser(), steps.webhook()]),
    };
    for (const step of order.split(' ')) {
      await steps[step]();
      expect(await planOf(admin)).toBe('pro');
    }
    const starts = sql`select 1 from audit_events where action = 'subscription.start'`;
    expect(await server.query(admin.centerId, starts)).toHaveLength(1);
  },
);

test('an unpaid checkout, a bad signature or another centre’s checkout changes nothing', async ({
  given,
  clock,
  stripe,
}) => {
  const [admin, other] = [await given.admin(), await given.anotherCenter().admin()];
  const url = await checkout(admin);
  const event = stripe.event('checkout.session.completed', stripe.checkoutAt(url));
  expect((await complete(admin, url)).body.code).toBe('checkout_unpaid');
  await succeeded(stripe.deliver(event));
  await succeeded(stripe.deliver(stripe.event('charge.succeeded', { id: 'ch_of_another_product' })));
  expect((await admin.post('/api/subscriptions/portal')).status).toBe(409);

  stripe.pay(url);
  const now = clock.now();
  for (const signature of [
    '',
    stripe.signature(event, now, 'whsec_another'),
    stripe.signature(`${event} `, now),
    stripe.signature(event, after(now, -6 * minute)),
  ]) {
    expect((await stripe.deliver(event, signature)).body.code).toBe('bad_signature');
  }
  expect((await given.visitor().post('/api/subscriptions/webhook')).status).toBe(400);
  expect((await complete(other, url)).status).toBe(404);
  for (const id of ['cs_test_unknown', 'not an id']) expect((await complete(admin, id)).status).toBe(404);
  expect([await planOf(admin), await planOf(other)]).toEqual(['decouverte', 'decouverte']);
  expect(JSON.stringify(stripe.requests)).not.toContain('telemetry');
});

test('a subscription changes plan, misses a payment, is cancelled, and no late event brings it back', async ({
  given,
  server,
  clock,
  stripe,
  mailTo,
}) => {
  const admin = await given.admin();
  const url = await checkout(admin, 'essentiel');
  const subscription = stripe.pay(url);
  const created = stripe.event('customer.subscription.created', subscription);
  const current = () => admin.read('/api/subscriptions/current');
  clock.advance(20 * day);

  subscription.items.data[0].price.id = 'price_pro';
  await stripe.change(subscription, {});
  await stripe.deliver(created);
  expect(await current()).toMatchObject({ plan: 'pro', subscription: { renewsOn: '2027-01-15' } });
  expect((await admin.post('/api/subscriptions/portal')).body.url).toContain(subscription.customer);

  await stripe.change(subscription, { status: 'past_due' });
  await stripe.change(subscription, { status: 'past_due' });
  expect(await current()).toMatchObject({ plan: 'pro', subscription: { isPastDue: true } });
  await stripe.change(subscription, { status: 'active', cancel_at_period_end: true });
  expect(await current()).toMatchObject({
    plan: 'pro',
    subscription: { renewsOn: null, endsOn: '2027-01-15' },
  });

  // Stripe's answer to the old event says "active", and arrives after the cancellation has been heard.
  stripe.beforeNextAnswer = () => stripe.change(subscription, { status: 'canceled' });
  await succeeded(stripe.deliver(created));
  expect((await complete(admin, url)).status).toBe(409);
  expect(await current()).toMatchObject({ hasExpired: true, subscription: null, hasPortal: true });
  expect((await mailTo(admin.email)).map(({ subject }) => subject).toSorted()).toEqual([
    'Le paiement de votre abonnement a échoué',
    'Votre abonnement a pris fin',
  ]);

  await server.query(admin.centerId, sql`update centers set plan = 'pro'`);
  await stripe.change(subscription, {});
  expect(await planOf(admin), 'what a super-admin gave').toBe('pro');
});

test('a centre cannot pay twice, even before any webhook', async ({ given, stripe }) => {
  const admin = await given.admin();
  const earlier = await Promise.all([checkout(admin), checkout(admin)]);
  const last = await checkout(admin);
  expect(earlier.map((url) => stripe.checkoutAt(url).status)).toEqual(['expired', 'expired']);

  // It is paid in one tab just as another asks for a checkout.
  stripe.beforeNextAnswer = () => stripe.pay(last);
  expect((await tryCheckout(admin, 'essentiel')).body.code).toBe('already_subscribed');
  expect((await admin.read('/api/subscriptions/offer')).viewer).toMatchObject({
    plan: 'pro',
    isSubscribed: true,
  });
});

test('a centre that stopped paying buys again with the token of its refused sign-in', async ({
  given,
  clock,
  stripe,
}) => {
  const admin = await given.admin();
  const unpaid = stripe.pay(await checkout(admin));
  clock.advance(60 * day);
  await stripe.change(unpaid, { status: 'unpaid' });

  const stale = (await logIn(given, admin)).body.subscribeToken;
  clock.advance(30 * minute);
  expect((await withToken(given, stale)).status).toBe(401);
  const { url } = await succeeded(withToken(given, (await logIn(given, admin)).body.subscribeToken));
  expect(unpaid.status).toBe('canceled');
  expect(stripe.checkoutAt(url).success_url).toContain('/login?checkout=success&session_id=');

  stripe.pay(url);
  await succeeded(complete(given.visitor(), url));
  await stripe.change(unpaid, {});
  expect((await logIn(given, admin)).body.center.plan).toBe('essentiel');
});

test('a paid registration starts on the trial, outlives a failure of Stripe, and needs no webhook', async ({
  given,
  server,
  stripe,
}) => {
  const admin = given.visitor();
  const registration = { name: 'Claire', email: uniqueEmail(), password, plan: 'essentiel' };
  const { subscribeToken } = await succeeded(admin.post('/api/auth/register-subscribe/init', registration));
  expect(await planOf(admin)).toBe('decouverte');

  stripe.refusesKey = true;
  expect(await withToken(given, subscribeToken)).toMatchObject({
    status: 502,
    body: { code: 'stripe_failed' },
  });
  stripe.refusesKey = false;
  const subscription = stripe.pay((await succeeded(withToken(given, subscribeToken))).url);
  stripe.refusesKey = true;
  expect((await stripe.deliver(stripe.event('customer.subscription.created', subscription))).status).toBe(
    502,
  );
  stripe.refusesKey = false;

  await inCenter(server.services, (await admin.read('/api/me')).centerId, syncLater);
  await server.finishJobs();
  expect(await planOf(admin)).toBe('essentiel');
});

test('a customer that Stripe no longer knows is made anew', async ({ given, stripe }) => {
  const admin = await given.admin();
  await checkout(admin);
  stripe.forgetAll();
  const url = await checkout(admin);
  stripe.pay(url);
  expect((await complete(admin, url)).body).toEqual({ plan: 'pro' });
});

test.for([{ unit_amount: 590 }, { currency: 'usd' }, { tax_behavior: 'inclusive' }])(
  'a price with %o is not sold',
  async (fault, { given, stripe }) => {
    Object.assign(stripe.prices.pro, fault);
    expect((await tryCheckout(await given.admin())).body.code).toBe('price_mismatch');
  },
);
