import { and, between, desc, eq, getTableColumns, gt, sql, type SQL } from 'drizzle-orm';
import { addDays, mondayOf } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { listReports, Report, ReportFilters } from '#contract/features/care/reports/endpoints.ts';
import { ageOn, cursorOf, recentDays } from '#contract/features/care/reports/rules.ts';
import { initialsOf } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { seesWholeFamily } from '#server/features/care/safety/policy.ts';
import { children } from '#server/features/people/children/tables.ts';
import { holdsAuthority } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { containsWords } from '#server/platform/db/search.ts';
import { jsonList, only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { isEditable, isReadable } from './policy.ts';
import { reportReadings, reports } from './tables.ts';

const readersColumn = jsonList<{ id: string; name: string; readAt: string }>(
  {
    id: parents.id,
    name: parentNameIn(),
    readAt: reportReadings.readAt,
  },
  sql`from ${reportReadings} join ${parents} on ${parents.id} = ${reportReadings.parentId}
      where ${reportReadings.reportId} = ${reports.id}`,
  sql`${reportReadings.readAt}, ${parents.id}`,
);

function passes(caller: Caller, { recent, type, childId, q = '' }: ReportFilters): SQL | undefined {
  return and(
    isReadable(caller),
    recent ? gt(reports.date, addDays(caller.today, -recentDays)) : undefined,
    type && eq(reports.type, type),
    childId ? eq(reports.childId, childId) : undefined,
    containsWords(q, reports.summary, reports.details, children.name, nannies.name),
  );
}

async function select(caller: Caller, condition: SQL | undefined, limit: number): Promise<Report[]> {
  const rows = await caller.tx
    .select({
      ...getTableColumns(reports),
      child: {
        id: children.id,
        name: children.name,
        birthDate: children.birthDate,
        age: children.statedAge,
        group: children.statedGroup,
      },
      nanny: { id: nannies.id, name: nannies.name, role: nannies.role },
      readers: readersColumn,
      editable: isEditable(caller),
      seesAll: seesWholeFamily.where(caller, reports.childId),
      isGuardian: holdsAuthority.where(caller, reports.childId),
    })
    .from(reports)
    .innerJoin(children, eq(children.id, reports.childId))
    .innerJoin(nannies, eq(nannies.id, reports.nannyId))
    .where(condition)
    .orderBy(desc(reports.date), desc(reports.time), desc(reports.id))
    .limit(limit);

  return rows.map(({ child, nanny, readers, seesAll, isGuardian, ...report }) => ({
    ...report,
    child: { id: child.id, name: child.name, initials: initialsOf(child.name), ...ageOn(child, report.date) },
    nanny: { ...nanny, initials: initialsOf(nanny.name) },
    createdAt: report.createdAt.toISOString(),
    changedAt: report.changedAt?.toISOString() ?? null,
    cursor: cursorOf(report),
    read: isGuardian ? readers.some(({ id }) => id === caller.actor.parentId) : undefined,
    readBy: seesAll
      ? readers.map((reader) => ({ ...reader, readAt: new Date(reader.readAt).toISOString() }))
      : undefined,
  }));
}

export function findReports(
  caller: Caller,
  { before, limit, ...filters }: Input<typeof listReports>,
): Promise<Report[]> {
  const isOlder =
    before &&
    sql`(${reports.date}, ${reports.time}, ${reports.id}) < (${before.date}::date, ${before.time}, ${before.id}::uuid)`;
  return select(caller, and(passes(caller, filters), isOlder), limit);
}

/** For a report that the caller has been let through to, or has just written. */
export async function describeReport(caller: Caller, id: string): Promise<Report> {
  return found((await select(caller, eq(reports.id, id), 1))[0]);
}

const countWhere = (condition: SQL) => sql`count(*) filter (where ${condition})`.mapWith(Number);

export async function countReports(caller: Caller, filters: ReportFilters) {
  const monday = mondayOf(caller.today);
  const alreadyRead = sql`(select ${reportReadings.reportId} from ${reportReadings}
                           where ${reportReadings.parentId} = ${caller.actor.parentId}::uuid)`;
  return only(
    await caller.tx
      .select({
        total: sql`count(*)`.mapWith(Number),
        week: countWhere(between(reports.date, monday, addDays(monday, 6))),
        highPriority: countWhere(eq(reports.priority, 'haute')),
        unread: countWhere(
          sql`${holdsAuthority.where(caller, reports.childId)} and ${reports.id} not in ${alreadyRead}`,
        ),
      })
      .from(reports)
      .innerJoin(children, eq(children.id, reports.childId))
      .innerJoin(nannies, eq(nannies.id, reports.nannyId))
      .where(passes(caller, filters)),
  );
}
