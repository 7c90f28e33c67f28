import { and, eq, ne, sql } from 'drizzle-orm';
import { yearOf, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/planning/closures/endpoints.ts';
import type { HolidayRegion } from '#contract/features/planning/closures/rules.ts';
import { readRange } from '#server/platform/day-range.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { found, Refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holidaysOf } from './holidays.ts';
import { notAHoliday, overlapsClosure } from './messages.ts';
import { describeClosure, loadCalendar, touches } from './queries.ts';
import { closures, holidayChoices } from './tables.ts';

async function beginChange(scope: Scope): Promise<void> {
  await takeTurn(scope.tx, 'closures');
  await publishToStaff(scope, 'planning');
}

function readDays(scope: Scope, start: string, end: string) {
  try {
    return readRange(scope, { start, end });
  } catch (error) {
    // A closure's end has another name than a range's, and the form shows an error beside its field.
    throw error instanceof Refusal ? new Refusal({ ...error.spec, field: 'lastDay' }) : error;
  }
}

/** The days of a closure, once they are known to be in order and in no other closure. */
async function freeDays(scope: Scope, first: string, last: string, ownId?: string) {
  const { start, end } = readDays(scope, first, last);
  const [other] = await scope.tx
    .select()
    .from(closures)
    .where(and(touches(start, end), ownId ? ne(closures.id, ownId) : undefined));
  if (other) throw overlapsClosure(other);
  return { firstDay: start, lastDay: end };
}

export async function addClosure(scope: Scope, input: Input<typeof api.addClosure>): Promise<string> {
  await beginChange(scope);
  const days = await freeDays(scope, input.firstDay, input.lastDay ?? input.firstDay);
  return only(
    await scope.tx
      .insert(closures)
      .values({ ...days, label: input.label })
      .returning(),
  ).id;
}

export async function changeClosure(
  scope: Scope,
  { id, ...input }: Input<typeof api.updateClosure>,
): Promise<void> {
  await beginChange(scope);
  const current = await describeClosure(scope.tx, id);
  const days = await freeDays(
    scope,
    input.firstDay ?? current.firstDay,
    input.lastDay ?? current.lastDay,
    id,
  );
  await scope.tx
    .update(closures)
    .set({ ...days, label: input.label })
    .where(eq(closures.id, id));
}

export async function removeClosure(scope: Scope, id: string): Promise<void> {
  await beginChange(scope);
  found((await scope.tx.delete(closures).where(eq(closures.id, id)).returning())[0]);
}

export async function setRegion(scope: Scope, region: HolidayRegion): Promise<void> {
  const { tx } = scope;
  await beginChange(scope);
  await tx
    .insert(holidayChoices)
    .values({ region })
    .onConflictDoUpdate({ target: holidayChoices.centerId, set: { region } });
}

export async function setOpen(scope: Scope, date: Day, isOpen: boolean): Promise<void> {
  const { tx } = scope;
  await beginChange(scope);
  const { region } = await loadCalendar(tx, date, date);
  if (!holidaysOf(yearOf(date), region).some((holiday) => holiday.date === date)) throw notAHoliday(date);

  const others = sql`array_remove(${holidayChoices.openedDays}, ${date}::date)`;
  await tx
    .insert(holidayChoices)
    .values({ openedDays: isOpen ? [date] : [] })
    .onConflictDoUpdate({
      target: holidayChoices.centerId,
      set: { openedDays: isOpen ? sql`array_append(${others}, ${date}::date)` : others },
    });
}
