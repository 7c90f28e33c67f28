import { index, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { sessions } from '#server/features/identity/accounts/tables.ts';
import { belongsTo, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** Tied to a sign-in, not to an account: however the sign-in ends, the device is detached. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    ...recordColumns(),
    sessionId: uuid().notNull(),
    endpoint: text().notNull(),
    p256dh: text('p256dh').notNull(),
    auth: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('push_subscriptions_session', table, table.sessionId, sessions).onDelete('cascade'),
    unique('push_subscriptions_endpoint').on(table.centerId, table.endpoint),
    index('push_subscriptions_by_session').on(table.centerId, table.sessionId),
  ],
);
