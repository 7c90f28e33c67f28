import { pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { centerId, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

export const doorDevices = pgTable(
  'door_devices',
  {
    ...recordColumns(),
    name: text().notNull(),
    /** It has one or the other: a pairing code that waits, or a cookie. */
    pairingHash: text(),
    tokenHash: text(),

    createdAt: instant().notNull(),
    lastSeenAt: instant(),
  },
  (table) => isolated(table, table.id),
);

export type Device = typeof doorDevices.$inferSelect;

export const doorCodes = pgTable(
  'door_codes',
  {
    centerId: centerId(),
    /** A parent, a contact, a nanny, or an admin's account. Without a foreign key: a code whose holder is gone opens nothing. */
    personId: uuid().notNull(),
    /** A contact's line can be given to someone else, and the code must not follow. */
    name: text().notNull(),
    /** Derived from the code, which is not kept. */
    key: text().notNull(),
    /** When staff were last told that this person had come. */
    alertedAt: instant(),
  },
  (table) => [...isolated(table, table.personId), unique('door_codes_once').on(table.centerId, table.key)],
);
