import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import { addMonthsToDay, type Day } from '#contract/days.ts';
import { readDay } from '#server/platform/day-range.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { afterExit, beforeBirth, beforeEntry, exitBeforeEntry, exitLongAgo } from './messages.ts';
import { children } from './tables.ts';

/* A child's entry and exit. */

interface StayDates {
  entryDate: Day | null;
  exitDate: Day | null;
}

/** Gives the dates as they were, and as they now are. */
export async function changeStay(
  scope: Scope,
  id: string,
  input: Partial<Record<keyof StayDates, string | null>>,
) {
  const { entryDate, exitDate } = children;
  const before = only(
    await scope.tx
      .select({ entryDate, exitDate })
      .from(children)
      .where(eq(children.id, id))
      .for('no key update'),
  );
  const read = (name: keyof StayDates) =>
    input[name] === undefined ? before[name] : (readDay(scope, input[name]) ?? null);
  const after = { entryDate: read('entryDate'), exitDate: read('exitDate') };
  if (after.entryDate && after.exitDate && after.exitDate < after.entryDate) throw exitBeforeEntry();
  const newExit = after.exitDate === before.exitDate ? null : after.exitDate;
  if (newExit && newExit < addMonthsToDay(scope.today, -3)) throw exitLongAgo();
  await scope.tx.update(children).set(after).where(eq(children.id, id));
  return { before, after };
}

/** Refuses days that lie outside a child's stay. `fields` names the input for each end. */
export async function checkStay(
  { tx, today }: Scope,
  childId: string,
  [first, last]: [Day, Day],
  fields: [string, string],
): Promise<void> {
  const { name, birthDate, entryDate, exitDate } = only(
    await tx.select().from(children).where(eq(children.id, childId)),
  );
  if (birthDate && birthDate > today && first < birthDate) throw beforeBirth(name, birthDate, fields[0]);
  if (entryDate && first < entryDate) throw beforeEntry(name, entryDate, fields[0]);
  if (exitDate && last > exitDate) throw afterExit(name, exitDate, fields[1]);
}

/** The children whose last day is over, and who are not archived yet. */
export function findLeavers({ tx, today }: Scope) {
  return tx
    .select({ id: children.id, exitDate: sql<Day>`${children.exitDate}::text` })
    .from(children)
    .where(and(isNull(children.archivedAt), lt(children.exitDate, today)))
    .for('no key update');
}
