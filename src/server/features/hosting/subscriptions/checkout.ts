import { eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import type * as api from '#contract/features/hosting/subscriptions/endpoints.ts';
import type { PaidPlan } from '#contract/features/hosting/subscriptions/rules.ts';
import { Id } from '#contract/fields.ts';
import { effectivePlan, exemptionOf } from '#server/access/plan.ts';
import { holderOfSubscribeToken, notInDemo } from '#server/features/identity/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import { ifSignedIn, type AsCaller } from '#server/platform/http/route.ts';
import { found, notFound } from '#server/platform/refusal.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { isStripeSetUp, stripeOf } from '#server/platform/stripe.ts';
import { readToken } from '#server/platform/tokens.ts';
import * as refusals from './messages.ts';
import { findCustomer } from './queries.ts';
import { isDormant, isRunning } from './rules.ts';
import { syncWithStripe } from './sync.ts';
import { stripeCustomers } from './tables.ts';

/** Each costs calls to Stripe, whose own limit all centres share. */
const checkouts: Limit = { name: 'checkout', max: 20, minutes: 60 };
const completions: Limit = { name: 'checkout-completion', max: 20, minutes: 60 };

const needless = {
  demo: notInDemo,
  subscriptions_off: refusals.freeForAll,
  super_admin: refusals.freeForSuperAdmin,
};

export async function admitBuyer(scope: Scope, { email }: { email: string }) {
  const exemption = exemptionOf(scope);
  if (exemption) throw needless[exemption]();
  if (!isStripeSetUp(scope.config)) throw refusals.paymentsUnavailable();
  return { center: scope.center, email, customerId: (await findCustomer(scope))?.customerId };
}
type Buyer = Awaited<ReturnType<typeof admitBuyer>>;

/** Of two customers made at once, the first to be recorded is the centre's, and the other is never used. */
async function makeCustomer(
  { services, language }: Exchange,
  { center, email, customerId: lostId }: Buyer,
): Promise<string> {
  const customerId = await stripeOf(services).createCustomer(center.id, center.name, email, language);
  const kept = await inCenter(services, center.id, async (scope) => {
    await scope.tx.insert(stripeCustomers).values({ customerId }).onConflictDoNothing();
    if (lostId)
      await scope.tx
        .update(stripeCustomers)
        .set({ customerId, hasEverPaid: false })
        .where(eq(stripeCustomers.customerId, lostId));
    return findCustomer(scope);
  });
  return found(kept).customerId;
}

type Wish = Omit<Parameters<ReturnType<typeof stripeOf>['createCheckout']>[0], 'customerId'>;

/** A centre gets a new customer when it has none, or when Stripe no longer knows the one that it had. */
async function openCheckout(exchange: Exchange, buyer: Buyer, wish: Wish) {
  async function openFor(customerId: string) {
    const checkout = await stripeOf(exchange.services).createCheckout({ ...wish, customerId });
    return checkout && { ...checkout, customerId };
  }
  const opened = buyer.customerId ? await openFor(buyer.customerId) : undefined;
  return opened ?? found(await openFor(await makeCustomer(exchange, buyer)));
}

const signedInCenter = (exchange: Exchange) => ifSignedIn(exchange, async ({ center }) => center.id);

export async function startCheckout(exchange: Exchange, buyer: Buyer, plan: PaidPlan) {
  const { services, language } = exchange;
  const stripe = stripeOf(services);
  const site = siteAddress(services.config);
  const centerId = buyer.center.id;
  await countAttempt(services, checkouts, centerId);
  await stripe.checkPrice(plan);
  const isSignedIn = (await signedInCenter(exchange)) === centerId;
  const wish = {
    centerId,
    plan,
    language,
    successUrl: `${site}${isSignedIn ? '/dashboard' : '/login'}?checkout=success&session_id={CHECKOUT_SESSION_ID}`,
    cancelUrl: site + (isSignedIn ? addressIn(language, '/tarifs') : '/login'),
  };
  const { customerId, id, url } = await openCheckout(exchange, buyer, wish);

  // In this order: once no other checkout can be paid, no subscription can appear after the look at them.
  await stripe.expireCheckouts(customerId, id);
  const subscriptions = await syncWithStripe(services, centerId);
  if (subscriptions.some(isRunning)) {
    await stripe.expireCheckouts(customerId);
    throw refusals.alreadySubscribed();
  }
  for (const dormant of subscriptions.filter(isDormant)) await stripe.cancel(dormant.id);
  return { url };
}

export async function startCheckoutWithToken(
  exchange: Exchange,
  { plan, subscribeToken }: Input<typeof api.createCheckoutWithToken>,
) {
  const token = readToken(subscribeToken);
  if (!token) throw refusals.deadSubscribeToken();
  const buyer = await inCenter(exchange.services, token.centerId, async (scope) => {
    const admin = await holderOfSubscribeToken(scope, token.hash);
    return admin && { ...(await admitBuyer(scope, admin)), accountId: admin.id };
  });
  if (!buyer) throw refusals.deadSubscribeToken();

  const checkout = await startCheckout(exchange, buyer, plan);
  await inCenter(exchange.services, token.centerId, (scope) =>
    recordAudit(scope, { action: 'subscription.checkout', accountId: buyer.accountId }),
  );
  return checkout;
}

/** Needs no sign-in, which an expired centre cannot have. The plan goes to the centre that paid, whoever asks. */
export async function completeCheckout(
  exchange: Exchange,
  { sessionId }: Input<typeof api.completeCheckout>,
) {
  const { services } = exchange;
  if (!isStripeSetUp(services.config)) throw refusals.paymentsUnavailable();
  if (!/^cs_\w+$/.test(sessionId)) throw notFound();
  await countAttempt(services, completions, exchange.address);
  const checkout = found(await stripeOf(services).findCheckout(sessionId));
  const centerId = found(Id.safeParse(checkout.centerId).data);
  const ownId = await signedInCenter(exchange);
  if (ownId && ownId !== centerId) throw notFound();
  if (!checkout.isPaid || !(await syncWithStripe(services, centerId)).some(isRunning)) {
    throw refusals.checkoutUnpaid();
  }
  return { plan: found(await inCenter(services, centerId, async (scope) => effectivePlan(scope))) };
}

/** A failure is answered as one, so that Stripe sends the event again. */
export async function receiveEvent({ services, request: { body, headers } }: Exchange) {
  const signature = String(headers['stripe-signature']);
  const event = Buffer.isBuffer(body) && (await stripeOf(services).readEvent(body, signature));
  if (!event) throw refusals.badSignature();
  const centerId = Id.safeParse(event.centerId).data;
  if (centerId) await syncWithStripe(services, centerId);
  return { received: true } as const;
}

export async function openPortal(_input: unknown, { services, language }: Exchange, asCaller: AsCaller) {
  if (!isStripeSetUp(services.config)) throw refusals.paymentsUnavailable();
  const customer = await asCaller(findCustomer);
  if (!customer?.hasEverPaid) throw refusals.neverSubscribed();
  const returnUrl = siteAddress(services.config) + refusals.planPage;
  return { url: await stripeOf(services).openPortal(customer.customerId, language, returnUrl) };
}
