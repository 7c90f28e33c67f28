import type { Stripe } from 'stripe';
import { planPrices } from '#contract/features/identity/centers/rules.ts';
import type { PaidPlan } from '#contract/features/hosting/subscriptions/rules.ts';
import type { Language } from '#contract/language.ts';
import type { Config } from './config/config.ts';
import { refusal } from './refusal.ts';
import type { Services } from './services.ts';

export interface StripeSubscription {
  id: string;
  status: Stripe.Subscription.Status;
  priceId: string | undefined;
  periodEndsAt: Date | null;
  /** Set once the customer has cancelled. */
  endsAt: Date | null;
}

interface NewCheckout {
  centerId: string;
  customerId: string;
  plan: PaidPlan;
  language: Language;
  successUrl: string;
  cancelUrl: string;
}

const stripeFailed = () =>
  refusal(502, 'stripe_failed', {
    fr: 'Le service de paiement ne répond pas comme prévu. Réessayez dans un instant.',
    en: 'The payment service is not answering as it should. Try again in a moment.',
  });

export const isStripeSetUp = (config: Config): boolean => config.STRIPE_SECRET_KEY !== undefined;

export function pricesOf(config: Config): Record<PaidPlan, string | undefined> {
  return { essentiel: config.STRIPE_PRICE_ESSENTIEL, pro: config.STRIPE_PRICE_PRO };
}

async function connect({ STRIPE_SECRET_KEY = '', STRIPE_API_URL }: Config): Promise<Stripe> {
  const { Stripe: Client } = await import('stripe');
  const { hostname, port, protocol } = new URL(STRIPE_API_URL);
  const isSecure = protocol === 'https:';
  return new Client(STRIPE_SECRET_KEY, {
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? 'https' : 'http',
    timeout: 10_000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

const instantOf = (seconds?: number | null) => (seconds ? new Date(seconds * 1000) : null);

function readSubscription(subscription: Stripe.Subscription): StripeSubscription {
  const { id, status, items, cancel_at, cancel_at_period_end } = subscription;
  const [item] = items.data;
  const periodEndsAt = instantOf(item?.current_period_end);
  const endsAt = cancel_at_period_end ? periodEndsAt : instantOf(cancel_at);
  return { id, status, priceId: item?.price.id, periodEndsAt, endsAt };
}

/** A `catch` handler for a call whose refusal with that status is an answer. */
function unless(status: number): (error: Stripe.errors.StripeError) => undefined {
  return (error) => {
    if (error.statusCode !== status) throw error;
  };
}

/** A `catch` handler for a customer whom Stripe does not know: they were deleted, or made with test keys. */
function unlessNoCustomer(error: Stripe.errors.StripeError): undefined {
  if (error.code !== 'resource_missing' || error.param !== 'customer') throw error;
}

/** The pricing page shows euros a month, excluding tax. Left unspecified, Stripe Tax takes a price in euros to include it. */
function faultOf(price: Stripe.Price, plan: PaidPlan, { STRIPE_TAX }: Config): string | undefined {
  if (price.currency !== 'eur' || price.unit_amount !== planPrices[plan] * 100)
    return `is not ${planPrices[plan]} EUR`;
  if (price.recurring?.interval !== 'month' || price.recurring.interval_count !== 1) return 'is not monthly';
  const isExclusive =
    STRIPE_TAX === 'on' ? price.tax_behavior === 'exclusive' : price.tax_behavior !== 'inclusive';
  return isExclusive ? undefined : 'needs tax_behavior=exclusive';
}

const wrongPrice = () =>
  refusal(503, 'price_mismatch', {
    fr: "Le prix configuré pour cette formule n'est pas celui qui est affiché. Rien n'a été débité : prévenez l'assistance.",
    en: 'The price that is set up for this plan is not the one shown. Nothing was charged: tell support.',
  });

/** The calls that Frimousse makes. Never make one inside a transaction. A failure is logged, and is a 502. */
export function stripeOf({ config, clock, log }: Services) {
  async function ask<T>(call: (stripe: Stripe) => Promise<T>): Promise<T> {
    return call(await connect(config)).catch((err: Stripe.errors.StripeError) => {
      log.warn({ err, status: err.statusCode, param: err.param, requestId: err.requestId }, 'Stripe failed');
      throw stripeFailed();
    });
  }

  return {
    createCustomer: (centerId: string, name: string, email: string, language: Language) =>
      ask(async ({ customers }) => {
        const customer = { name, email, preferred_locales: [language], metadata: { centerId } };
        return (await customers.create(customer)).id;
      }),

    /** Refuses a price that is not the one shown. A key that may not read prices is only warned of. */
    async checkPrice(plan: PaidPlan): Promise<void> {
      const price = await ask(({ prices }) =>
        prices
          .retrieve(pricesOf(config)[plan] ?? '')
          .catch(unless(403))
          .catch(unless(404)),
      );
      const fault = price && faultOf(price, plan, config);
      if (!price) log.warn({ plan }, 'Stripe price not checked');
      if (!fault) return;
      log.error({ plan }, `The Stripe price ${fault}`);
      throw wrongPrice();
    },

    /** Gives nothing when Stripe does not know the customer. */
    createCheckout: ({ centerId, customerId, plan, language, successUrl, cancelUrl }: NewCheckout) =>
      ask(async ({ checkout }) => {
        const session = await checkout.sessions
          .create({
            mode: 'subscription',
            customer: customerId,
            line_items: [{ price: pricesOf(config)[plan], quantity: 1 }],
            // With a bank debit, a subscription is active days before anyone knows whether it is paid.
            allowed_payment_method_types: ['card'],
            billing_address_collection: 'required',
            customer_update: { address: 'auto' },
            automatic_tax: { enabled: config.STRIPE_TAX === 'on' },
            metadata: { centerId },
            subscription_data: { metadata: { centerId } },
            locale: language,
            success_url: successUrl,
            cancel_url: cancelUrl,
          })
          .catch(unlessNoCustomer);
        if (!session) return undefined;
        const { id, url } = session;
        if (!url) throw new TypeError('A hosted checkout came with no address');
        return { id, url };
      }),

    findCheckout: (id: string) =>
      ask(async ({ checkout }) => {
        const session = await checkout.sessions.retrieve(id).catch(unless(404));
        if (!session) return undefined;
        const isPaid = session.status === 'complete' && session.payment_status !== 'unpaid';
        return { centerId: session.metadata?.centerId, isPaid };
      }),

    /** Makes the customer's open checkouts impossible to pay. One that was paid meanwhile stays paid. */
    expireCheckouts: (customer: string, keptId?: string) =>
      ask(async ({ checkout }) => {
        const open = await checkout.sessions
          .list({ customer, status: 'open', limit: 100 })
          .catch(unlessNoCustomer);
        for (const { id } of open?.data ?? [])
          if (id !== keptId) await checkout.sessions.expire(id).catch(unless(400));
      }),

    /** The subscriptions that are not cancelled, newest first. */
    subscriptionsOf: (customer: string) =>
      ask(
        async ({ subscriptions }) =>
          (await subscriptions.list({ customer, limit: 100 }).catch(unlessNoCustomer))?.data.map(
            readSubscription,
          ) ?? [],
      ),

    cancel: (id: string) => ask(({ subscriptions }) => subscriptions.cancel(id)),

    openPortal: (customer: string, locale: Language, returnUrl: string) =>
      ask(async ({ billingPortal }) => {
        return (await billingPortal.sessions.create({ customer, locale, return_url: returnUrl })).url;
      }),

    /** Gives nothing unless Stripe signed these very bytes in the last five minutes. */
    async readEvent(body: Buffer, signature: string): Promise<{ centerId?: string } | undefined> {
      const { webhooks } = await connect(config);
      const secret = config.STRIPE_WEBHOOK_SECRET ?? '';
      const now = clock.now().getTime();
      try {
        const { object } = webhooks.constructEvent(body, signature, secret, undefined, undefined, now).data;
        return { centerId: (object as { metadata?: Stripe.Metadata | null }).metadata?.centerId };
      } catch {
        return undefined;
      }
    },
  };
}
