import { sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import { detachment } from '#server/features/office/profile/removal.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { rowsOf } from '#server/platform/db/sql.ts';

interface Known {
  id: string;
  name: string;
  day: Day | null;
}

const adults = sql`(select id, trim(first_name || ' ' || last_name) as name from parents
                    union all select id, name from nannies)`;

/** Everything that an id may stand for. A feature whose records the trail should name adds a line. */
const sources = [
  sql`select id, name, null::date as day from accounts`,
  sql`select id, name, null::date from children`,
  sql`select id, name, null::date from ${adults} adult`,
  sql`select a.id, c.name, a.date from assignments a join children c on c.id = a.child_id`,
  sql`select r.id, c.name, r.date from reports r join children c on c.id = r.child_id`,
  ...['absences', 'contracts', 'day_notices', 'attendance_events', 'log_entries'].map(
    (table) =>
      sql`select r.id, c.name, null::date from ${sql.identifier(table)} r join children c on c.id = r.child_id`,
  ),
  sql`select id, name, date from activities`,
  sql`select id, name, null::date from sections`,
  sql`select p.id, a.name, null::date from posts p join accounts a on a.id = p.author_id`,
  sql`select c.id, a.name, null::date from post_comments c join accounts a on a.id = c.author_id`,
  sql`select e.account_id, adult.name, null::date from ${adults} adult
      join audit_events e on e.subject_id = adult.id::text and e.action = ${detachment}`,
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
