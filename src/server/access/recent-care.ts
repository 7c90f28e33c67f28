import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { addDays, dayAt, type Day } from '#contract/days.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { childNannies, children } from '#server/features/people/children/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { day } from '#server/platform/clock.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { Caller } from './actor.ts';
import { isWithin } from './policy.ts';
import { isInSectionOf } from './relationships.ts';
import { looksAfterChild } from './rules.ts';

/** An entry may wait this long on a device without a network, or in its author's head. */
export const graceDays = 7;

/**
 * Whether the caller looked after a child at a moment of the last days, whatever has changed since: the day
 * that they had the child is over, or the child has left.
 */
export function lookedAfterAt(
  { actor, center, today }: Caller,
  childId: SQLWrapper | string,
  { date, at }: { date: SQLWrapper | Day; at: SQLWrapper | string },
): SQL<boolean> {
  const hadHer = sql`(r_past.id in (select child_id from ${childNannies} where nanny_id = ${actor.nannyId}::uuid)
    or r_past.id in (select child_id from ${assignments} where nanny_id = ${actor.nannyId}::uuid and date >= ${date}::date)
    or ${isInSectionOf(actor.nannyId, sql`r_past.id`, sql`${date}::date`)})`;
  const hasEveryChild = actor.isAdmin || (actor.nannyId !== null && center.teamSharesChildren);
  return sql<boolean>`(${date}::date between ${addDays(today, -graceDays)}::date and ${today}::date and exists (
    select 1 from ${children} r_past where r_past.id = ${childId} and r_past.erased_at is null
      and coalesce(r_past.archived_at > ${at}::timestamptz, true) and ${hasEveryChild ? sql`true` : hadHer}))`;
}

/** Whether the caller may record what happened to a child at an instant: by their rights now, or then. */
export async function mayRecord(caller: Caller, childId: string, instant?: string | Date): Promise<boolean> {
  if (await isWithin(caller, looksAfterChild, 'children', childId)) return true;
  const at = new Date(instant ?? caller.now);
  if (Math.abs(at.getTime() - caller.now.getTime()) > (graceDays + 1) * day) return false;
  const moment = { date: dayAt(at, caller.center.timeZone), at: at.toISOString() };
  return (await rowsOf(caller.tx, sql`select 1 where ${lookedAfterAt(caller, childId, moment)}`)).length > 0;
}

export function hasCome(childId: SQLWrapper, date: SQLWrapper): SQL<boolean> {
  return sql`exists (select 1 from ${visits} came where came.child_id = ${childId} and came.date = ${date})`;
}
