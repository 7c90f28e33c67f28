import { calendarColumn } from './queries.ts';
import { type Calendar, closedDaysOf } from './rules.ts';
import { timeAt } from '#contract/clock-time.ts';
import { sql } from 'drizzle-orm';
import { openingColumn } from '#server/features/identity/index.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import { addDays, eachDay, type Day } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type OpeningTerm, openingOn, statedHoursOn } from '#contract/features/identity/centers/rules.ts';

/** Longer than a summer's closure. */
const daysAhead = 70;

/** Null while the centre is open. The time is left out when its hours are only assumed. */
export async function findReopening({
  tx,
  now,
  today,
  center,
}: Scope): Promise<{ date: Day; time: string | null } | null> {
  const last = addDays(today, daysAhead);
  const { opening, calendar } = only(
    await rowsOf<{ opening: OpeningTerm[]; calendar: Calendar }>(
      tx,
      sql`select ${openingColumn} as opening, ${calendarColumn(today, last)} as calendar`,
    ),
  );
  const closed = new Set(closedDaysOf(calendar, today, last).map(({ date }) => date));
  const time = timeAt(now, center.timeZone);
  for (const date of eachDay(today, last).filter((it) => !closed.has(it))) {
    const next = openingOn(opening, date).find(({ end }) => date > today || end > time);
    if (!next) continue;
    if (date === today && next.start <= time) return null;
    return { date, time: statedHoursOn(opening, date) && next.start };
  }
  return { date: last, time: null };
}
