import { eq, sql } from 'drizzle-orm';
import { notify } from '#server/features/identity/index.ts';
import { adminAccounts } from '#server/features/people/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { centers } from '#server/platform/db/tables.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { isStripeSetUp, pricesOf, stripeOf, type StripeSubscription } from '#server/platform/stripe.ts';
import { paymentFailed, subscriptionEnded, type News } from './messages.ts';
import { findCustomer } from './queries.ts';
import { purchaseOf } from './rules.ts';
import { stripeCustomers } from './tables.ts';

async function startReading({ tx }: Scope) {
  const readingsStarted = sql`${stripeCustomers.readingsStarted} + 1`;
  const [customer] = await tx.update(stripeCustomers).set({ readingsStarted }).returning();
  return customer;
}

async function tellAdmins(scope: Scope, news: News): Promise<void> {
  const admins = await adminAccounts(scope);
  await notify(
    scope,
    admins.map(({ accountId }) => ({ ...news, accountId })),
  );
}

async function keepReading(scope: Scope, reading: number, subscriptions: StripeSubscription[]) {
  const { tx, center, config } = scope;
  const [known] = await tx.select().from(stripeCustomers).for('update');
  if (!known || known.readingKept > reading) return;

  const purchase = purchaseOf(subscriptions, pricesOf(config), known.plan);
  const hasEverPaid = known.hasEverPaid || purchase.plan !== null;
  await tx.update(stripeCustomers).set({ ...purchase, hasEverPaid, readingKept: reading });
  if (purchase.isPastDue && !known.isPastDue) await tellAdmins(scope, paymentFailed);
  // Only a change at Stripe moves the plan, so that a renewal does not undo what a super-admin set.
  if (purchase.plan === known.plan) return;

  await tx
    .update(centers)
    .set({ plan: purchase.plan ?? 'decouverte' })
    .where(eq(centers.id, center.id));
  await recordAudit(scope, {
    action: purchase.plan ? 'subscription.start' : 'subscription.end',
    accountId: null,
  });
  if (!purchase.plan) await tellAdmins(scope, subscriptionEnded);
}

/**
 * Asks Stripe what the centre pays for now, and gives it that plan. An event only says that it is time
 * to ask, so one that comes twice, late or out of order can do no harm.
 */
export async function syncWithStripe(services: Services, centerId: string): Promise<StripeSubscription[]> {
  const customer = await inCenter(services, centerId, startReading);
  if (!customer) return [];
  const subscriptions = await stripeOf(services).subscriptionsOf(customer.customerId);
  await inCenter(services, centerId, (scope) => keepReading(scope, customer.readingsStarted, subscriptions));
  return subscriptions;
}

export const syncJob: Job<object> = {
  name: 'subscriptions.sync',
  lane: 'chores',
  async run(services, centerId) {
    await syncWithStripe(services, centerId);
  },
};

/** Makes up for an event that never came. */
export async function syncLater(scope: Scope): Promise<void> {
  if (isStripeSetUp(scope.config) && (await findCustomer(scope))) await scope.enqueue(syncJob, {});
}
