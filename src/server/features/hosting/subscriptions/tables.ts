import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { paidPlans } from '#contract/features/hosting/subscriptions/rules.ts';
import { centerId, instant, isolated } from '#server/platform/db/columns.ts';

/** A centre's customer at Stripe, and what Stripe last said of its subscription. */
export const stripeCustomers = pgTable(
  'stripe_customers',
  {
    centerId: centerId(),
    customerId: text().notNull(),
    /** Null while it pays for none. */
    plan: text({ enum: paidPlans }),
    isPastDue: boolean().notNull().default(false),
    periodEndsAt: instant(),
    endsAt: instant(),
    hasEverPaid: boolean().notNull().default(false),
    /** Readings of Stripe are numbered as they start, so that a slow one cannot undo a later one. */
    readingsStarted: integer().notNull().default(0),
    readingKept: integer().notNull().default(0),
  },
  (table) => isolated(table),
);
