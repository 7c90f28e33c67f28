import { getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Caller } from '#server/access/actor.ts';
import { hasAuthority, isGuardian } from '#server/access/relationships.ts';
import { absences, dayNotices } from '#server/features/absences/tables.ts';
import { accounts, sessions } from '#server/features/accounts/tables.ts';
import { activities, activityNannies } from '#server/features/activities/tables.ts';
import { assignments } from '#server/features/assignments/tables.ts';
import { visits } from '#server/features/attendance/tables.ts';
import { adjustments, invoices, paymentReminders, payments } from '#server/features/billing/tables.ts';
import { billShares, children, guardianships } from '#server/features/children/tables.ts';
import { paysContract } from '#server/features/contracts/policy.ts';
import { contracts } from '#server/features/contracts/tables.ts';
import { cotisations } from '#server/features/cotisations/tables.ts';
import { logEntries } from '#server/features/daily-log/tables.ts';
import { postComments, postLikes, posts } from '#server/features/feed/tables.ts';
import { nannies } from '#server/features/nannies/tables.ts';
import { notifications } from '#server/features/notifications/tables.ts';
import { parents } from '#server/features/parents/tables.ts';
import { households } from '#server/features/psu/tables.ts';
import { reportReadings, reports } from '#server/features/reports/tables.ts';
import { childContacts, doses, healthRecords, treatments } from '#server/features/safety/tables.ts';
import { shifts, walkers } from '#server/features/staffing/tables.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import { emails } from '#server/platform/mail/tables.ts';
import type { TableSheet } from './sheet.ts';

/* What one person downloads. Columns are named one by one, so that a new one reaches no one by default. */

function part<Table extends PgTable>(
  table: Table,
  name: [string, string],
  where: SQL,
  keys: (keyof Table['_']['columns'])[],
): TableSheet {
  const columns = Object.entries(getTableColumns<PgTable>(table)).filter(([key]) => keys.includes(key));
  return { name, table, where, columns: Object.fromEntries(columns) };
}

/** Null, for a role that the caller does not hold, matches no row. */
const is = (column: SQLWrapper, id: string | null) => sql`${column} = ${id}::uuid`;
const both = (a: SQL, b: SQL) => sql`(${a}) and (${b})`;

const home = ['birthDate', 'address', 'postalCode', 'city', 'region', 'country'] as const;

function accountSheets({ actor: { accountId, email } }: Caller): TableSheet[] {
  const mine = (column: SQLWrapper) => is(column, accountId);
  return [
    part(accounts, ['Mon compte', 'My account'], mine(accounts.id), [
      'name',
      'email',
      'phone',
      ...home,
      'lat',
      'lon',
      'language',
      'notifyByEmail',
      'isAdmin',
      'createdAt',
    ]),
    part(parents, ['Ma fiche de parent', 'My record as a parent'], mine(parents.accountId), [
      'firstName',
      'lastName',
      'phone',
      ...home,
      'lat',
      'lon',
      'createdAt',
    ]),
    part(nannies, ['Ma fiche de nounou', 'My record as a nanny'], mine(nannies.accountId), [
      'name',
      'contact',
      ...home,
      'role',
      'availability',
      'experience',
      'specializations',
      'createdAt',
    ]),
    part(sessions, ['Mes appareils', 'My devices'], mine(sessions.accountId), [
      'userAgent',
      'createdAt',
      'lastSeenAt',
    ]),
    part(posts, ['Mes publications', 'My posts'], mine(posts.authorId), ['id', 'text', 'createdAt']),
    part(postComments, ['Mes commentaires', 'My comments'], mine(postComments.authorId), [
      'postId',
      'text',
      'createdAt',
    ]),
    part(postLikes, ["Mes mentions J'aime", 'My likes'], mine(postLikes.accountId), ['postId', 'liked']),
    // Without their words, which are about other people.
    part(notifications, ['Mes notifications', 'My notifications'], mine(notifications.accountId), [
      'type',
      'createdAt',
      'readAt',
    ]),
    part(emails, ['E-mails reçus', 'E-mails sent to me'], sql`${emails.recipient} = ${email}`, [
      'template',
      'reference',
      'status',
      'createdAt',
    ]),
    part(auditEvents, ['Mes actions', 'My actions'], mine(auditEvents.accountId), ['at', 'action']),
  ];
}

function staffSheets({ actor: { accountId, nannyId } }: Caller): TableSheet[] {
  const hers = (column: SQLWrapper) => is(column, nannyId);
  const isOnIt = sql`${activities.id} in (select activity_id from ${activityNannies} where nanny_id = ${nannyId}::uuid)`;
  const isOwnShift = sql`(${hers(shifts.nannyId)} or ${is(shifts.accountId, accountId)})`;
  return [
    part(assignments, ['Mon planning', 'My planning'], hers(assignments.nannyId), ['date']),
    part(shifts, ['Mes présences', 'My shifts'], isOwnShift, ['date', 'arrivedAt', 'leftAt', 'withChildren']),
    part(activities, ['Mes activités', 'My activities'], isOnIt, ['date', 'startTime', 'endTime', 'name']),
    part(cotisations, ['Mes cotisations', 'My memberships'], hers(cotisations.nannyId), [
      'amount',
      'paidOn',
      'validUntil',
    ]),
  ];
}

function payerSheets(caller: Caller): TableSheet[] {
  const mine = (column: SQLWrapper) => is(column, caller.actor.parentId);
  return [
    part(invoices, ['Mes factures', 'My invoices'], mine(invoices.parentId), [
      'number',
      'kind',
      'month',
      'issuedOn',
      'dueOn',
      'total',
    ]),
    part(adjustments, ['Remises et suppléments', 'Discounts and extras'], mine(adjustments.parentId), [
      'month',
      'childId',
      'reason',
      'amount',
    ]),
    part(payments, ['Mes règlements', 'My payments'], mine(payments.parentId), [
      'month',
      'amount',
      'paidOn',
      'method',
      'voidedAt',
    ]),
    part(paymentReminders, ['Relances', 'Payment reminders'], mine(paymentReminders.parentId), [
      'remindedOn',
    ]),
    part(households, ['Mon foyer', 'My household'], mine(households.parentId), [
      'fromDay',
      'monthlyResources',
      'children',
      'disabledChildren',
    ]),
    part(
      billShares,
      ['Mes parts', 'My shares'],
      both(mine(billShares.parentId), isGuardian(caller, billShares.childId)),
      ['childId', 'fromMonth', 'share'],
    ),
    part(contracts, ['Mes contrats', 'My contracts'], paysContract(caller), [
      'childId',
      'kind',
      'firstDay',
      'lastDay',
      'endedOn',
      'weeks',
      'leaveWeeks',
      'instalments',
      'tariff',
      'hourlyRate',
    ]),
  ];
}

/** What the caller gave about a child. The other guardian's is not theirs. */
function guardianSheets(caller: Caller): TableSheet[] {
  const { accountId, parentId } = caller.actor;
  const given = (by: SQL, childId: SQLWrapper) => both(by, hasAuthority(caller, childId));
  const isOwnLink = both(is(guardianships.parentId, parentId), isGuardian(caller, guardianships.childId));
  return [
    part(guardianships, ['Mes enfants', 'My children'], isOwnLink, [
      'childId',
      'authority',
      'photoConsent',
      'photoConsentAt',
    ]),
    part(
      childContacts,
      ['Personnes à contacter', 'Contacts'],
      given(is(childContacts.parentId, parentId), childContacts.childId),
      ['childId', 'name', 'relation', 'phone', 'isEmergency', 'mayCollect'],
    ),
    part(
      absences,
      ['Absences déclarées', 'Absences declared'],
      given(is(absences.authorId, accountId), absences.childId),
      ['childId', 'firstDay', 'lastDay', 'note', 'declaredAt'],
    ),
    part(
      dayNotices,
      ['Retards et mots du matin', 'Delays and morning notes'],
      given(is(dayNotices.authorId, accountId), dayNotices.childId),
      ['childId', 'date', 'kind', 'expectedAt', 'note'],
    ),
    part(reportReadings, ['Rapports lus', 'Reports read'], is(reportReadings.parentId, parentId), [
      'reportId',
      'readAt',
    ]),
  ];
}

/** A child's record, without the names of the adults in it. A guardian without authority gets the planning only. */
function childSheets(caller: Caller): TableSheet[] {
  const ward = (childId: SQLWrapper) => hasAuthority(caller, childId);
  return [
    part(
      assignments,
      ['Planning des enfants', 'Children’s planning'],
      isGuardian(caller, assignments.childId),
      ['childId', 'date'],
    ),
    part(children, ['Fiches des enfants', 'Children’s records'], ward(children.id), [
      'name',
      'sexe',
      'birthDate',
      'statedAge',
      'statedGroup',
      'allergies',
    ]),
    part(walkers, ['Marche', 'Walking'], ward(walkers.childId), ['childId', 'walks']),
    part(visits, ['Présences', 'Attendance'], ward(visits.childId), [
      'childId',
      'date',
      'arrivedAt',
      'leftAt',
    ]),
    part(absences, ['Absences', 'Absences'], ward(absences.childId), [
      'childId',
      'firstDay',
      'lastDay',
      'reason',
      'excused',
    ]),
    part(
      logEntries,
      ['Journal quotidien', 'Daily log'],
      both(ward(logEntries.childId), sql`${logEntries.removedAt} is null`),
      [
        'childId',
        'kind',
        'at',
        'meal',
        'eaten',
        'millilitres',
        'endedAt',
        'nappy',
        'celsius',
        'mood',
        'note',
      ],
    ),
    part(reports, ['Rapports', 'Reports'], ward(reports.childId), [
      'id',
      'childId',
      'type',
      'priority',
      'date',
      'time',
      'summary',
      'details',
    ]),
    part(healthRecords, ['Santé', 'Health'], ward(healthRecords.childId), [
      'childId',
      'doctorName',
      'doctorPhone',
      'carePlan',
      'carePlanUntil',
      'vaccineStatus',
      'vaccineCheckedOn',
      'vaccineDeadline',
    ]),
    part(treatments, ['Autorisations de médicaments', 'Medicine authorisations'], ward(treatments.childId), [
      'childId',
      'medicine',
      'dose',
      'instructions',
      'startsOn',
      'endsOn',
      'signedAt',
      'withdrawnAt',
    ]),
    part(doses, ['Registre des médicaments', 'Medication register'], ward(doses.childId), [
      'id',
      'childId',
      'medicine',
      'dose',
      'givenAt',
      'date',
      'note',
      'correctsId',
      'cancels',
    ]),
    part(cotisations, ['Cotisations des enfants', 'Children’s memberships'], ward(cotisations.childId), [
      'childId',
      'amount',
      'paidOn',
      'validUntil',
    ]),
  ];
}

export function ownSheets(caller: Caller): TableSheet[] {
  const family = caller.actor.parentId ? [payerSheets, guardianSheets, childSheets] : [];
  return [accountSheets, staffSheets, ...family].flatMap((sheetsOf) => sheetsOf(caller));
}
