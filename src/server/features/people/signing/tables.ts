import { sql } from 'drizzle-orm';
import { boolean, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { children } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** A trigger refuses any change to what was frozen. */
export const signedDocuments = pgTable(
  'signed_documents',
  {
    ...recordColumns(),
    /** What it is the paper of, such as a contract. */
    subjectId: uuid().notNull(),
    childId: uuid(),
    title: text().notNull(),
    paragraphs: text().array().notNull(),
    /** In base64. It is small, and here it is committed along with its hash. */
    pdf: text().notNull(),
    sha256: text().notNull(),
    createdAt: instant().notNull(),
    completedAt: instant(),
    withdrawnAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('signed_documents_child', table, table.childId, children),
    uniqueIndex('signed_documents_one_standing')
      .on(table.centerId, table.subjectId)
      .where(sql`withdrawn_at is null`),
  ],
);

/** One party to a document, and once they have signed, the evidence of it. */
export const signatures = pgTable(
  'signatures',
  {
    ...recordColumns(),
    documentId: uuid().notNull(),
    /** Null is the centre. */
    parentId: uuid(),
    name: text().notNull(),
    signedAt: instant(),
    signedOn: day(),
    typedName: text(),
    /** Of the account that signed, or that recorded the paper. */
    email: text(),
    consent: text(),
    onPaper: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('signatures_document', table, table.documentId, signedDocuments).onDelete('cascade'),
    belongsTo('signatures_parent', table, table.parentId, parents),
  ],
);
