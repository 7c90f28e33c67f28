import { jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';
import { centerId, day, isolated } from '#server/platform/db/columns.ts';

/** A place that is kept on a day for a child who is not enrolled yet. */
export const placeHolds = pgTable(
  'place_holds',
  {
    centerId: centerId(),
    /** The request that it is kept for. */
    holderId: uuid().notNull(),
    /** To follow them through the sections, when renewals are assumed. */
    birthDate: day().notNull(),
    date: day().notNull(),
    sectionId: uuid(),
    stays: jsonb().$type<(readonly [from: number, to: number])[]>().notNull(),
  },
  (table) => isolated(table, table.holderId, table.date),
);
