import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { hasAuthority, isGuardian } from '#server/access/relationships.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { logEntries } from '#server/features/care/daily-log/tables.ts';
import { reportReadings, reports } from '#server/features/care/reports/tables.ts';
import { childContacts, doses, healthRecords, treatments } from '#server/features/care/safety/tables.ts';
import { walkers } from '#server/features/care/staffing/tables.ts';
import { adjustments, invoices, paymentReminders, payments } from '#server/features/money/billing/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { cotisations } from '#server/features/money/cotisations/tables.ts';
import { paysContract } from '#server/features/money/index.ts';
import { households } from '#server/features/money/psu/tables.ts';
import { dayPayers } from '#server/features/money/tariffs/tables.ts';
import { billShares, children, guardianships } from '#server/features/people/children/tables.ts';
import { absences, dayNotices } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type { TableSheet } from '#server/platform/sheets.ts';
import { is, part } from './part.ts';

const both = (a: SQL, b: SQL) => sql`(${a}) and (${b})`;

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
      'months',
      'reference',
      'amount',
      'paidOn',
      'method',
      'voidedAt',
    ]),
    part(paymentReminders, ['Relances', 'Payment reminders'], mine(paymentReminders.parentId), [
      'remindedOn',
    ]),
    part(dayPayers, ['Jours attribués à mon foyer', 'Days given to my household'], mine(dayPayers.parentId), [
      'childId',
      'date',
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
      'leave',
      'settlingIn',
      'monthWeights',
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
      'overrideReason',
      'correctsId',
      'cancels',
    ]),
    part(cotisations, ['Cotisations des enfants', 'Children’s memberships'], ward(cotisations.childId), [
      'childId',
      'amount',
      'paidOn',
      'validUntil',
      'voidedAt',
    ]),
  ];
}

/** A parent's part of their own export. */
export function familySheets(caller: Caller): TableSheet[] {
  return [...payerSheets(caller), ...guardianSheets(caller), ...childSheets(caller)];
}
