import { and, eq, isNull, sql, type SQLWrapper } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import type { Board } from '#contract/features/care/attendance/board-endpoints.ts';
import type { Span } from '#contract/hours.ts';
import type { Caller } from '#server/access/actor.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { findEntries } from '#server/features/care/daily-log/queries.ts';
import { logEntries } from '#server/features/care/daily-log/tables.ts';
import { findSafetySheets } from '#server/features/care/safety/queries.ts';
import { openingColumn } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { placementsOf, sectionsColumn } from '#server/features/people/index.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import {
  closedDaysOf,
  type Calendar,
  calendarColumn,
  declarationsOn,
} from '#server/features/planning/index.ts';
import { alphabetically, only, rowsOf, subquery } from '#server/platform/db/sql.ts';
import { findEvents } from './queries.ts';
import { visits, attendanceEvents } from './tables.ts';

export async function describeBoard(caller: Caller, day: Day, onlyChildId?: string): Promise<Board> {
  const { tx, now } = caller;
  const isShown = (id: SQLWrapper) =>
    sql`${looksAfterChild.where(caller, id)} and ${onlyChildId ? eq(id, onlyChildId) : sql`true`}`;
  const eve = addDays(day, -1);
  const morrow = addDays(day, 1);
  const lastDay = addDays(day, 7);
  const hasStarted = sql`coalesce(greatest(${children.birthDate}, ${children.entryDate}) <= ${lastDay}, true)`;
  const rows = await tx
    .select({
      id: children.id,
      name: children.name,
      plannedDays: subquery<Day[]>(sql`select coalesce(json_agg(a.date), '[]') from ${assignments} a
        where a.child_id = ${children.id} and a.date between ${day} and ${lastDay}`),
      hours: subquery<
        Record<string, Span[]>
      >(sql`select coalesce(json_object_agg(a.date, a.hours), '{}') from ${assignments} a
        where a.child_id = ${children.id} and a.date between ${day} and ${lastDay} and a.hours is not null`),
      placements: placementsOf(children.id),
    })
    .from(children)
    .where(and(isNull(children.archivedAt), isShown(children.id), hasStarted))
    .orderBy(alphabetically(children.name));
  const ids = rows.map(({ id }) => id);
  const sheets = new Map((await findSafetySheets(caller, ids)).map((sheet) => [sheet.childId, sheet]));
  const declarations = await declarationsOn(caller, day);

  const { childId, date } = attendanceEvents;
  const days = sql`array[${eve}::date, ${day}::date, ${morrow}::date]
    || array(select distinct date from ${visits} where left_at is null)`;
  const isWanted = sql`${date} = any(${days}) and (${date} between ${eve} and ${morrow}
    or (${childId}, ${date}) in (select child_id, date from ${visits} where left_at is null))`;

  const { calendar, ...center } = only(
    await rowsOf<Pick<Board, 'sections' | 'opening'> & { calendar: Calendar }>(
      tx,
      sql`select ${sectionsColumn} as sections, ${openingColumn} as opening, ${calendarColumn(day, lastDay)} as calendar`,
    ),
  );
  return {
    date: day,
    now: now.toISOString(),
    ...center,
    closedDays: closedDaysOf(calendar, day, lastDay),
    children: rows.flatMap((child) => {
      const sheet = sheets.get(child.id);
      return sheet ? [{ ...child, sheet, declared: declarations.get(child.id) ?? null }] : [];
    }),
    events: await findEvents(caller, and(isWanted, isShown(childId))),
    entries: await findEntries(tx, day, isShown(logEntries.childId)),
  };
}
