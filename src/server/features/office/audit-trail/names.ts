import { leaveRequests } from '#server/features/money/leave/tables.ts';
import { bookings } from '#server/features/planning/bookings/tables.ts';
import { sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import { activities } from '#server/features/care/activities/tables.ts';
import { attendanceEvents } from '#server/features/care/attendance/tables.ts';
import { logEntries } from '#server/features/care/daily-log/tables.ts';
import { postComments, posts } from '#server/features/care/feed/tables.ts';
import { reports } from '#server/features/care/reports/tables.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { detachment } from '#server/features/office/profile/removal.ts';
import { children } from '#server/features/people/children/tables.ts';
import { documents } from '#server/features/people/enrolment/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { sections } from '#server/features/people/sections/tables.ts';
import { signedDocuments } from '#server/features/people/signing/tables.ts';
import { absences, dayNotices } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { rowsOf } from '#server/platform/db/sql.ts';

interface Known {
  id: string;
  name: string;
  day: Day | null;
}

const adults = sql`(select id, ${parentNameIn()} as name from ${parents}
                    union all select id, name from ${nannies})`;

/** Not a join, so that each table is reached by its own key. */
const childsName = sql`(select name from ${children} where id = r.child_id)`;

/** Everything that an id may stand for. A feature whose records the trail should name adds a line. */
const sources = [
  sql`select id, name, null::date as day from ${accounts}`,
  sql`select id, name, null::date from ${children}`,
  sql`select id, name, null::date from ${adults} adult`,
  sql`select r.id, ${childsName}, r.date from ${assignments} r`,
  sql`select r.id, ${childsName}, r.date from ${reports} r`,
  ...[
    absences,
    bookings,
    leaveRequests,
    contracts,
    dayNotices,
    attendanceEvents,
    logEntries,
    documents,
    signedDocuments,
  ].map((table) => sql`select r.id, ${childsName}, null::date from ${table} r`),
  sql`select id, name, date from ${activities}`,
  sql`select id, name, null::date from ${sections}`,
  sql`select p.id, a.name, null::date from ${posts} p join ${accounts} a on a.id = p.author_id`,
  sql`select c.id, a.name, null::date from ${postComments} c join ${accounts} a on a.id = c.author_id`,
  sql`select e.account_id, adult.name, null::date from ${adults} adult
      join ${auditEvents} e on e.subject_id = adult.id::text and e.action = ${detachment}`,
];

/** Ids are unique across tables, so one statement names them all, whatever the action. */
export async function findNames(tx: Tx, ids: string[]): Promise<Map<string, Known>> {
  const rows = await rowsOf<Known>(
    tx,
    sql`select id, name, to_char(day, 'YYYY-MM-DD') as day from (${sql.join(sources, sql` union all `)}) known
        where id = any(${`{${ids.join(',')}}`}::uuid[])`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}
