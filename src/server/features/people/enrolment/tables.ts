import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { documentKinds, documentStatuses, privacies } from '#contract/features/people/enrolment/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, centerId, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';
import { files } from '#server/platform/storage/tables.ts';

/** The centre's checklist. */
export const documentTypes = pgTable(
  'document_types',
  {
    ...recordColumns(),
    rank: integer().generatedAlwaysAsIdentity(),
    name: text().notNull(),
    privacy: text({ enum: privacies }).notNull(),
    isRequired: boolean().notNull().default(true),
    dueDays: integer().notNull().default(0),
    validMonths: integer(),
    archivedAt: instant(),
  },
  (table) => isolated(table, table.id),
);

export const documents = pgTable(
  'documents',
  {
    ...recordColumns(),
    rank: integer().generatedAlwaysAsIdentity(),
    childId: uuid().notNull(),
    kind: text({ enum: documentKinds }).notNull(),
    typeId: uuid(),
    /** The absence that a certificate is for. */
    subjectId: uuid(),
    label: text().notNull(),
    privacy: text({ enum: privacies }).notNull(),
    /** The guardian who gave it, or whose it is. */
    parentId: uuid(),
    fileId: uuid(),
    status: text({ enum: documentStatuses }).notNull(),
    remark: text(),
    expiresOn: day(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('documents_child', table, table.childId, children),
    belongsTo('documents_type', table, table.typeId, documentTypes),
    belongsTo('documents_parent', table, table.parentId, parents),
    belongsTo('documents_file', table, table.fileId, files),
    index('documents_by_child').on(table.centerId, table.childId),
  ],
);

export const authorisations = pgTable(
  'authorisations',
  {
    ...recordColumns(),
    rank: integer().generatedAlwaysAsIdentity(),
    name: text().notNull(),
    archivedAt: instant(),
  },
  (table) => isolated(table, table.id),
);

export const authorisationAnswers = pgTable(
  'authorisation_answers',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    authorisationId: uuid().notNull(),
    parentId: uuid().notNull(),
    granted: boolean().notNull(),
    onPaper: boolean().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.childId, table.authorisationId, table.parentId),
    belongsTo('authorisation_answers_child', table, table.childId, children),
    belongsTo('authorisation_answers_authorisation', table, table.authorisationId, authorisations),
    belongsTo('authorisation_answers_parent', table, table.parentId, parents),
  ],
);

export const portraits = pgTable(
  'portraits',
  { centerId: centerId(), childId: uuid().notNull(), fileId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.childId),
    belongsTo('portraits_child', table, table.childId, children),
    belongsTo('portraits_file', table, table.fileId, files),
  ],
);
