import { sql } from 'drizzle-orm';
import { boolean, check, integer, pgTable, uuid } from 'drizzle-orm/pg-core';
import { centerId, day, instant, isolated } from '#server/platform/db/columns.ts';

/** How long an archived record is kept. A centre with no row has the default. */
export const retentionChoices = pgTable(
  'retention_choices',
  { centerId: centerId(), years: integer().notNull(), chosenOn: day() },
  (table) => [...isolated(table), check('retention_choices_positive', sql`years >= 1`)],
);

/** What the admins have been warned of. Nothing is erased by age without a row here. */
export const erasureNotices = pgTable(
  'erasure_notices',
  {
    centerId: centerId(),
    /** A child, a parent or a nanny. */
    personId: uuid().notNull(),
    /** A warning is about one departure: someone who comes back and leaves again gets another. */
    archivedAt: instant().notNull(),
    eraseOn: day().notNull(),
    /** An admin has opened the list since the warning. */
    isSeen: boolean().notNull().default(false),
  },
  (table) => isolated(table, table.personId),
);
