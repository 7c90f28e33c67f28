import { leaveRequests } from '#server/features/money/leave/tables.ts';
import { bookings } from '#server/features/planning/bookings/tables.ts';
import { and, desc, inArray, lt, ne, notInArray, sql, type SQL } from 'drizzle-orm';
import { isDay, isMonth } from '#contract/days.ts';
import type { Answer, Input } from '#contract/endpoint.ts';
import type { listAuditEvents } from '#contract/features/office/audit-trail/endpoints.ts';
import {
  auditPageSize,
  kindOf,
  subjectsByKind,
  type AuditKind,
} from '#contract/features/office/audit-trail/rules.ts';
import { Id } from '#contract/fields.ts';
import { reports } from '#server/features/care/reports/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { detachment } from '#server/features/office/profile/removal.ts';
import { documents } from '#server/features/people/enrolment/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { signedDocuments } from '#server/features/people/signing/tables.ts';
import { absences, dayNotices } from '#server/features/planning/absences/tables.ts';
import { auditEvents, hasJoinedSubject, isNotDailyCare } from '#server/platform/audit/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { findNames } from './names.ts';

type Listing = typeof listAuditEvents;

function isOfKind(kind: AuditKind) {
  const subject = sql`split_part(${auditEvents.action}, '.', 1)`;
  const isRare = kind !== 'people' && kind !== 'planning';
  const isOf =
    kind === 'other'
      ? notInArray(subject, Object.values(subjectsByKind).flat())
      : inArray(subject, subjectsByKind[kind]);
  return and(isOf, isRare ? isNotDailyCare : undefined);
}

function concerns(personId: string): SQL {
  const theirs = [
    ...[absences, bookings, leaveRequests, dayNotices, contracts, documents, signedDocuments, reports].map(
      (table) => sql`select id from ${table} where child_id = ${personId}`,
    ),
    sql`select ${personId}::uuid`,
    sql`select account_id from ${parents} where id = ${personId}`,
    sql`select account_id from ${nannies} where id = ${personId}`,
  ];
  const named = sql`array(select id::text from (${sql.join(theirs, sql` union all `)}) theirs)`;
  // Asked for by id, so that the planner does not walk the whole trail, newest first, for a few rows.
  return sql`${auditEvents.id} = any(array(
    select id from ${auditEvents} where subject_id = any(${named})
    union all select id from ${auditEvents} where ${hasJoinedSubject} and strpos(subject_id, ${personId}) > 0))`;
}

/** A subject is an id, a day, a month, or several of them joined by `_`, as a statement's is. */
function readSubject(subjectId: string | null) {
  const parts = subjectId?.split('_') ?? [];
  return {
    id: parts.find((part) => Id.safeParse(part).success),
    day: parts.find(isDay),
    month: parts.find(isMonth),
  };
}

export async function findEvents(
  { tx }: Scope,
  { kind, about, cursor }: Input<Listing>,
): Promise<Answer<Listing>> {
  const isOlder = cursor === undefined ? undefined : lt(auditEvents.id, Number(cursor));
  const rows = await tx
    .select()
    .from(auditEvents)
    .where(
      and(
        ne(auditEvents.action, detachment),
        kind && isOfKind(kind),
        isOlder,
        about ? concerns(about) : undefined,
      ),
    )
    .orderBy(desc(auditEvents.id))
    .limit(auditPageSize + 1);
  const page = rows.slice(0, auditPageSize).map((row) => ({ ...row, subject: readSubject(row.subjectId) }));
  const ids = page.flatMap(({ accountId, subject }) => [accountId, subject.id]);
  const names = await findNames(
    tx,
    ids.filter((id) => typeof id === 'string'),
  );

  const events = page.map(({ id, at, action, accountId, subject }) => {
    const known = names.get(subject.id ?? '');
    return {
      id: String(id),
      at: at.toISOString(),
      action,
      kind: kindOf(action),
      actor: accountId === null ? null : { id: accountId, name: names.get(accountId)?.name ?? null },
      subject: {
        name: known?.name ?? null,
        day: subject.day ?? known?.day ?? null,
        month: subject.month ?? null,
      },
    };
  });
  return { events, nextCursor: rows.length > auditPageSize ? (events.at(-1)?.id ?? null) : null };
}
