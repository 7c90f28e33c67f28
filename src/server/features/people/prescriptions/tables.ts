import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, centerId, isolated } from '#server/platform/db/columns.ts';
import { files } from '#server/platform/storage/tables.ts';

/** A child's current prescription. A new one replaces it. */
export const prescriptions = pgTable(
  'prescriptions',
  { centerId: centerId(), childId: uuid().notNull(), fileId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.childId),
    belongsTo('prescriptions_child', table, table.childId, children),
    belongsTo('prescriptions_file', table, table.fileId, files),
  ],
);
