import { paidPlans, type PaidPlan } from '#contract/features/hosting/subscriptions/rules.ts';
import type { StripeSubscription } from '#server/platform/stripe.ts';

export interface Purchase {
  plan: PaidPlan | null;
  isPastDue: boolean;
  periodEndsAt: Date | null;
  endsAt: Date | null;
}

/** A centre keeps its plan while Stripe tries a failed payment again. */
export const isRunning = ({ status }: StripeSubscription) =>
  ['active', 'trialing', 'past_due'].includes(status);

/** A dormant subscription gives nothing now, but could come back to life beside a new one. */
export const isDormant = ({ status }: StripeSubscription) => ['unpaid', 'paused'].includes(status);

/** What a customer's subscriptions amount to. One on a price that is no longer sold keeps the plan that it had. */
export function purchaseOf(
  subscriptions: StripeSubscription[],
  prices: Record<PaidPlan, string | undefined>,
  formerPlan: PaidPlan | null,
): Purchase {
  const running = subscriptions.find(isRunning);
  if (!running) return { plan: null, isPastDue: false, periodEndsAt: null, endsAt: null };
  const { status, priceId, periodEndsAt, endsAt } = running;
  const plan = paidPlans.find((name) => prices[name] === priceId) ?? formerPlan ?? 'essentiel';
  return { plan, isPastDue: status === 'past_due', periodEndsAt, endsAt };
}
