import { getTableColumns } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { absences, dayNotices } from '#server/features/planning/absences/tables.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { activities, activityNannies } from '#server/features/care/activities/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { attendanceCorrections, attendanceEvents, visits } from '#server/features/care/attendance/tables.ts';
import { adjustments, invoices, paymentReminders, payments } from '#server/features/money/billing/tables.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { billShares, childNannies, children, guardianships } from '#server/features/people/children/tables.ts';
import { closures, holidayChoices } from '#server/features/planning/closures/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { cotisations } from '#server/features/money/cotisations/tables.ts';
import { logEntries } from '#server/features/care/daily-log/tables.ts';
import { retentionChoices } from '#server/features/office/erasure/tables.ts';
import { postComments, postLikes, posts, postTags } from '#server/features/care/feed/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { households, psuScales } from '#server/features/money/psu/tables.ts';
import { reportReadings, reports } from '#server/features/care/reports/tables.ts';
import {
  barredPersons,
  childContacts,
  doses,
  healthRecords,
  treatments,
} from '#server/features/care/safety/tables.ts';
import { shifts, walkers } from '#server/features/care/staffing/tables.ts';
import { billingRules, dailyRates, dayPayers } from '#server/features/money/tariffs/tables.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import { centers } from '#server/platform/db/tables.ts';
import { emails } from '#server/platform/mail/tables.ts';
import type { TableSheet } from './sheet.ts';

const machinery = ['centerId', 'rank', 'position', 'geodataRaw'];

/** Every column but those named, with the ids last. */
function whole<Table extends PgTable>(
  table: Table,
  fr: string,
  en: string,
  ...omitted: (keyof Table['_']['columns'])[]
): TableSheet {
  const kept = Object.entries(getTableColumns<PgTable>(table))
    .filter(([key]) => !machinery.includes(key) && !omitted.includes(key))
    .toSorted(([a], [b]) => Number(a === 'id') - Number(b === 'id'));
  return { name: [fr, en], table, columns: Object.fromEntries(kept) };
}

/** `test/guards/personal-data.api.test.ts` fails until each table is here, or is left out on purpose. */
export const centerSheets: TableSheet[] = [
  whole(centers, 'Structure', 'Centre', 'isDemo', 'hasSuperAdmin', 'plan', 'trialEndsAt'),
  whole(centerSettings, 'Paramètres', 'Settings'),
  whole(retentionChoices, 'Conservation', 'Retention'),
  whole(accounts, 'Comptes', 'Accounts', 'passwordHash', 'isSuperAdmin'),
  whole(children, 'Enfants', 'Children'),
  whole(parents, 'Parents', 'Parents'),
  whole(nannies, 'Nounous', 'Nannies'),
  whole(guardianships, 'Responsables légaux', 'Guardians'),
  whole(childNannies, 'Nounous des enfants', 'Nannies of each child'),

  whole(assignments, 'Planning', 'Planning'),
  whole(closures, 'Fermetures', 'Closures'),
  whole(holidayChoices, 'Jours fériés', 'Public holidays'),
  whole(absences, 'Absences', 'Absences'),
  whole(dayNotices, 'Retards et mots du matin', 'Delays and morning notes'),
  whole(visits, 'Présences', 'Attendance'),
  whole(attendanceEvents, 'Pointages', 'Clockings'),
  whole(attendanceCorrections, 'Corrections des pointages', 'Corrections of clockings'),
  whole(shifts, 'Présences du personnel', 'Staff shifts'),
  whole(walkers, 'Enfants qui marchent', 'Children who walk'),
  whole(activities, 'Activités', 'Activities'),
  whole(activityNannies, 'Nounous des activités', 'Nannies of each activity'),

  whole(logEntries, 'Journal quotidien', 'Daily log'),
  whole(reports, 'Rapports', 'Reports', 'status'),
  whole(reportReadings, 'Lectures des rapports', 'Readings of reports'),
  whole(healthRecords, 'Santé', 'Health'),
  whole(childContacts, 'Personnes à contacter', 'Contacts'),
  whole(barredPersons, 'Personnes interdites', 'Barred persons'),
  whole(treatments, 'Autorisations de médicaments', 'Medicine authorisations'),
  whole(doses, 'Registre des médicaments', 'Medication register'),

  whole(dailyRates, 'Tarifs journaliers', 'Daily rates'),
  whole(psuScales, 'Barèmes PSU', 'PSU scales'),
  whole(households, 'Foyers', 'Households'),
  whole(contracts, 'Contrats', 'Contracts', 'resumesUntil'),
  whole(billShares, 'Parts des factures', 'Shares of the bills', 'isStated'),
  whole(
    invoices,
    'Factures et avoirs',
    'Invoices and credit notes',
    'document',
    'revision',
    'year',
    'sequence',
    'issuedAt',
  ),
  whole(adjustments, 'Remises et suppléments', 'Discounts and extras'),
  whole(payments, 'Règlements', 'Payments', 'isToggled'),
  whole(billingRules, 'Tolérance et carence', 'Tolerance and waiting period'),
  whole(dayPayers, 'Jours attribués à un foyer', 'Days given to a household'),
  whole(paymentReminders, 'Relances', 'Payment reminders'),
  whole(cotisations, 'Cotisations', 'Memberships'),

  whole(posts, 'Publications', 'Posts'),
  whole(postTags, 'Enfants des publications', 'Children in posts'),
  whole(postComments, 'Commentaires', 'Comments'),
  whole(postLikes, "Mentions J'aime", 'Likes'),
  whole(emails, 'Journal des e-mails', 'E-mail log', 'payload', 'error'),
  whole(auditEvents, "Journal d'audit", 'Audit trail', 'id'),
];
