import { and, eq, gte, lte, sql, type SQL } from 'drizzle-orm';
import { daysOfYear, type Day } from '#contract/days.ts';
import type { ClosedDay, Closure, ClosureYear } from '#contract/features/planning/closures/endpoints.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { jsonList, only, rowsOf, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holidaysOf } from './holidays.ts';
import { closedDaysOf, type Calendar } from './rules.ts';
import { closures, holidayChoices } from './tables.ts';

export const touches = (start: Day, end: Day) =>
  and(lte(closures.firstDay, end), gte(closures.lastDay, start));

/** The calendar as one column of a larger statement. Give its value to `closedDaysOf`. */
export function calendarColumn(start: Day, end: Day): SQL<Calendar> {
  const { firstDay, lastDay, label } = closures;
  return subquery(sql`select json_build_object(
    'region', coalesce((select ${holidayChoices.region} from ${holidayChoices}), 'metropole'),
    'openedDays', coalesce((select ${holidayChoices.openedDays} from ${holidayChoices}), '{}'),
    'closures', ${jsonList({ firstDay, lastDay, label }, sql`from ${closures} where ${touches(start, end)}`)})`);
}

export async function loadCalendar(tx: Tx, start: Day, end: Day): Promise<Calendar> {
  return only(await rowsOf<{ calendar: Calendar }>(tx, sql`select ${calendarColumn(start, end)} as calendar`))
    .calendar;
}

/** The closures and the public holidays of a range, day by day, in one statement. Weekends are not closed days. */
export async function closedDaysIn(tx: Tx, start: Day, end: Day): Promise<ClosedDay[]> {
  return closedDaysOf(await loadCalendar(tx, start, end), start, end);
}

export async function closedBetween({ tx }: Scope, start: Day, end: Day): Promise<Set<Day>> {
  return new Set((await closedDaysIn(tx, start, end)).map(({ date }) => date));
}

function selectClosures(tx: Tx, condition: SQL | undefined): Promise<Closure[]> {
  const { id, firstDay, lastDay, label } = closures;
  const plannedDays = subquery<number>(
    sql`select count(*)::int from ${assignments} where ${assignments.date} between ${firstDay} and ${lastDay}`,
  );
  return tx
    .select({ id, firstDay, lastDay, label, plannedDays })
    .from(closures)
    .where(condition)
    .orderBy(firstDay);
}

export async function describeClosure(tx: Tx, id: string): Promise<Closure> {
  return found((await selectClosures(tx, eq(closures.id, id)))[0]);
}

export async function describeYear(tx: Tx, year: number): Promise<ClosureYear> {
  const { start, end } = daysOfYear(year);
  const { region, openedDays } = await loadCalendar(tx, start, end);
  return {
    region,
    holidays: holidaysOf(year, region).map(({ date, name }) => ({
      date,
      name,
      open: openedDays.includes(date),
    })),
    closures: await selectClosures(tx, touches(start, end)),
  };
}
