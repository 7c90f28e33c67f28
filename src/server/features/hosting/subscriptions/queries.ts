import { dayAt } from '#contract/days.ts';
import type { Offer, PlanDetails } from '#contract/features/hosting/subscriptions/endpoints.ts';
import { countActive } from '#server/access/plan-limits.ts';
import { standingOf } from '#server/access/plan.ts';
import { quotaOf, storedBytes } from '#server/features/care/index.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { ifSignedIn } from '#server/platform/http/route.ts';
import type { Scope } from '#server/platform/scope.ts';
import { isStripeSetUp } from '#server/platform/stripe.ts';
import { stripeCustomers } from './tables.ts';

export async function findCustomer({ tx }: Scope) {
  const [customer] = await tx.select().from(stripeCustomers);
  return customer;
}

export async function describePlan(scope: Scope): Promise<PlanDetails> {
  const { tx, center, config } = scope;
  const customer = await findCustomer(scope);
  const dayOf = (instant: Date | null) => instant && dayAt(instant, center.timeZone);
  return {
    ...standingOf(scope),
    usage: { children: await countActive(tx, 'children'), nannies: await countActive(tx, 'nannies') },
    storage: { bytes: await storedBytes(tx), gigabytes: quotaOf(scope) },
    subscription: customer?.plan
      ? {
          plan: customer.plan,
          isPastDue: customer.isPastDue,
          renewsOn: customer.endsAt ? null : dayOf(customer.periodEndsAt),
          endsOn: dayOf(customer.endsAt),
        }
      : null,
    hasPortal: isStripeSetUp(config) && customer?.hasEverPaid === true,
  };
}

export async function describeOffer(exchange: Exchange): Promise<Offer> {
  const { config } = exchange.services;
  const subscriptions = config.SUBSCRIPTIONS === 'on';
  const viewer = await ifSignedIn(exchange, async (caller) => {
    const { isAdmin } = caller.actor;
    const isSubscribed = isAdmin && Boolean((await findCustomer(caller))?.plan);
    return { ...standingOf(caller), isAdmin, isSubscribed };
  });
  return { subscriptions, payments: subscriptions && isStripeSetUp(config), viewer: viewer ?? null };
}
