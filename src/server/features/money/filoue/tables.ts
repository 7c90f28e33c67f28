import { schemes } from '#contract/features/money/filoue/rules.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { belongsTo, centerId, isolated } from '#server/platform/db/columns.ts';

/** How the CAF knows a guardian's household. */
export const claimants = pgTable(
  'claimants',
  {
    centerId: centerId(),
    parentId: uuid().notNull(),
    cafNumber: text(),
    scheme: text({ enum: schemes }),
    objectsToSurvey: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.parentId),
    belongsTo('claimants_parent', table, table.parentId, parents),
  ],
);
