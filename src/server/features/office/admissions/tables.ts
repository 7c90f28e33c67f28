import { sql } from 'drizzle-orm';
import { languages } from '#contract/language.ts';
import { children } from '#server/features/people/children/tables.ts';
import { boolean, check, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { belongsTo, centerId, day, isolated, recordColumns } from '#server/platform/db/columns.ts';
import type { TariffKind } from '#contract/features/money/contracts/rules.ts';
import type { Slot } from '#contract/hours.ts';
import type { Day } from '#contract/days.ts';
import {
  type Criterion,
  applicationStatuses,
  committeeDecisions,
  declineCauses,
  pins,
} from '#contract/features/office/admissions/rules.ts';
import type { Cents } from '#contract/money.ts';

/** Nothing until an admin changes one. */
export const admissionSettings = pgTable(
  'admission_settings',
  {
    centerId: centerId(),
    isOpen: boolean().notNull(),
    intro: text(),
    questions: jsonb().$type<{ label: string; isRequired: boolean }[]>().notNull(),
    points: jsonb().$type<Record<Criterion, number>>().notNull(),
    towns: text().array().notNull(),
    bands: integer().array().notNull(),
    confirmMonths: integer().notNull(),
    offerDays: integer().notNull(),
  },
  (table) => isolated(table),
);

export interface ApplyingGuardian {
  name: string;
  email: string | null;
  phone: string | null;
  /** The parent or the account that they are. Only an admin says so: anyone can type someone else's address. */
  knownId: string | null;
}

/** What siblings' requests share. It goes with the last of them. */
export const applyingFamilies = pgTable(
  'applying_families',
  {
    ...recordColumns(),
    guardians: jsonb().$type<ApplyingGuardian[]>().notNull(),
    address: text(),
    postalCode: text(),
    city: text(),
    isSingleParent: boolean().notNull().default(false),
    comesTogether: boolean().notNull().default(false),
    comment: text(),
    answers: jsonb().$type<{ question: string; answer: string }[]>().notNull().default([]),
    language: text({ enum: languages }).notNull(),
    /** Of its private link. It is kept as it is, since each mail and an admin give the link again. */
    token: text().notNull(),
    /** Tells a form that is sent twice. */
    requestHash: text(),
    /** Counts the changes that the family can see. */
    version: integer().notNull().default(0),
    confirmedOn: day().notNull(),
    /** When it was last asked whether it is still waiting. */
    askedOn: day(),
  },
  (table) => [
    ...isolated(table, table.id),
    unique('applying_families_token').on(table.centerId, table.token),
  ],
);

export interface OfferTerms {
  from: Day;
  until: Day;
  weeks: Slot[][];
  placements: { from: Day; sectionId: string }[];
  deadline: Day;
  tariff: TariffKind;
  hourlyRate: Cents | null;
  /** The family has said yes, but something kept the child from being enrolled. The offer then no longer lapses. */
  isAgreed: boolean;
}

export const applications = pgTable(
  'applications',
  {
    ...recordColumns(),
    number: integer().notNull(),
    familyId: uuid().notNull(),
    status: text({ enum: applicationStatuses }).notNull(),
    declineCause: text({ enum: declineCauses }),
    childName: text().notNull(),
    birthDate: day().notNull(),
    firstDay: day().notNull(),
    lastDay: day().notNull(),
    weeks: jsonb().$type<Slot[][]>().notNull(),
    daysAWeek: integer(),
    hasDisability: boolean().notNull().default(false),
    /** No foreign key: without its section, the child follows the sections by age. */
    sectionId: uuid(),
    priority: integer(),
    pin: text({ enum: pins }),
    notes: text(),
    requestedOn: day().notNull(),
    offer: jsonb().$type<OfferTerms>(),
    /** The freed place that it would fit. */
    suggestion: jsonb().$type<{ from: Day; until: Day }>(),
    endedOn: day(),
    childId: uuid(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('applications_family', table, table.familyId, applyingFamilies).onDelete('cascade'),
    belongsTo('applications_child', table, table.childId, children),
    unique('applications_number').on(table.centerId, table.number),
    check('applications_in_order', sql`last_day >= first_day`),
  ],
);

export const admissionDecisions = pgTable(
  'admission_decisions',
  {
    centerId: centerId(),
    applicationId: uuid().notNull(),
    /** Of the committee's sitting. */
    date: day().notNull(),
    outcome: text({ enum: committeeDecisions }).notNull(),
    note: text(),
  },
  (table) => [
    ...isolated(table, table.applicationId, table.date),
    belongsTo('admission_decisions_application', table, table.applicationId, applications).onDelete(
      'cascade',
    ),
  ],
);

export type ApplicationRow = typeof applications.$inferSelect;
export type FamilyRow = typeof applyingFamilies.$inferSelect;
