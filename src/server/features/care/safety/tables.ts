import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { vaccineStatuses } from '#contract/features/care/safety/limits.ts';
import { children } from '#server/features/people/children/tables.ts';
import { documents } from '#server/features/people/enrolment/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, centerId, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';
export const healthRecords = pgTable(
  'health_records',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    doctorName: text(),
    doctorPhone: text(),
    carePlan: text(),
    carePlanUntil: day(),
    /** For the kitchen, beside the allergies: no pork, puréed, and so on. */
    diet: text(),
    vaccineStatus: text({ enum: vaccineStatuses }).notNull().default('unchecked'),
    vaccineCheckedOn: day(),
    vaccineDeadline: day(),
  },
  (table) => [
    ...isolated(table, table.childId),
    belongsTo('health_records_child', table, table.childId, children),
  ],
);

export const childContacts = pgTable(
  'child_contacts',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    /** The guardian who gave it, or null for the centre's own. It counts only while they hold authority. */
    parentId: uuid(),
    name: text().notNull(),
    relation: text(),
    phone: text(),
    isEmergency: boolean().notNull(),
    mayCollect: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('child_contacts_child', table, table.childId, children),
    belongsTo('child_contacts_parent', table, table.parentId, parents),
    index('child_contacts_by_child').on(table.centerId, table.childId),
  ],
);

export const barredPersons = pgTable(
  'barred_persons',
  { ...recordColumns(), childId: uuid().notNull(), name: text().notNull(), note: text() },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('barred_persons_child', table, table.childId, children),
    index('barred_persons_by_child').on(table.centerId, table.childId),
  ],
);

/** A guardian's written authorisation. What was signed is never edited: it is withdrawn, and signed anew. */
export const treatments = pgTable(
  'treatments',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    medicine: text().notNull(),
    dose: text().notNull(),
    instructions: text(),
    hoursBetween: integer(),
    /** Its own prescription. Without one, it rests on the child's current prescription. */
    documentId: uuid(),
    startsOn: day().notNull(),
    endsOn: day().notNull(),
    parentId: uuid().notNull(),
    signedBy: text().notNull(),
    signedAt: instant().notNull(),
    onPaper: boolean().notNull(),
    withdrawnAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('treatments_child', table, table.childId, children),
    belongsTo('treatments_parent', table, table.parentId, parents),
    belongsTo('treatments_document', table, table.documentId, documents),
    check('treatments_in_order', sql`ends_on >= starts_on`),
    index('treatments_by_child').on(table.centerId, table.childId),
  ],
);

/** The medication register. A trigger in the migrations keeps it append-only. */
export const doses = pgTable(
  'doses',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    treatmentId: uuid().notNull(),
    /** Names are copied, not joined: a line must read the same after its author has left. */
    medicine: text().notNull(),
    dose: text().notNull(),
    givenBy: text().notNull(),
    givenAt: instant().notNull(),
    /** The day of `givenAt`, in the centre's time zone. */
    date: day().notNull(),
    note: text(),
    recordedBy: text().notNull(),
    recordedAt: instant().notNull(),
    /** Why it was given too close to another dose. Null for any other line. */
    overrideReason: text(),
    correctsId: uuid(),
    cancels: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('doses_child', table, table.childId, children),
    belongsTo('doses_treatment', table, table.treatmentId, treatments),
    belongsTo('doses_corrected', table, table.correctsId, table),
    unique('doses_corrected_once').on(table.centerId, table.correctsId),
    index('doses_by_child').on(table.centerId, table.childId, table.date),
    index('doses_by_treatment').on(table.centerId, table.treatmentId, table.givenAt),
  ],
);
