import { nannies } from '#server/features/people/nannies/tables.ts';
import type { EventType } from '#contract/features/care/attendance/rules.ts';
import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import { instantAt, timeAt } from '#contract/clock-time.ts';
import { dayFrom, type Day, dayAt, daysBetween } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/care/staffing/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { minute } from '#server/platform/clock.ts';
import { only, rowsOf, takeTurn } from '#server/platform/db/sql.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import * as refuse from './messages.ts';
import { personIdOf, team } from './people.ts';
import { shifts, walkers } from './tables.ts';
import { effectOfArrival, effectOfDeparture } from './taps.ts';

type Row = typeof shifts.$inferSelect;
type Person = Pick<Row, 'nannyId' | 'accountId'>;

/** A check-in or a check-out that is reversed this quickly was a slip of the thumb, and leaves nothing. */
const slip = minute;

/** Shifts are written one at a time in a centre, which keeps a person's from overlapping. All the staff see them. */
async function beginChange(scope: Scope): Promise<void> {
  await takeTurn(scope.tx, 'shifts');
  await publishToStaff(scope, 'staffing');
}

async function holdPerson(caller: Caller, id = personIdOf(caller.actor)): Promise<Person> {
  if (!caller.actor.managesCare && id !== personIdOf(caller.actor)) throw refuse.notOneself();
  await beginChange(caller);
  return findMember(caller, sql`id = ${id} and is_active`);
}

async function findMember({ tx }: Scope, which: SQL): Promise<Person> {
  const [person] = await rowsOf<Person>(
    tx,
    sql`select case when is_nanny then id end as "nannyId", account_id as "accountId" from ${team} member where ${which}`,
  );
  return found(person, 'personId');
}

function isOf({ nannyId, accountId }: Person) {
  return or(
    nannyId ? eq(shifts.nannyId, nannyId) : undefined,
    accountId ? eq(shifts.accountId, accountId) : undefined,
  );
}

function ownerColumns({ nannyId, accountId }: Person): Person {
  return { nannyId, accountId: nannyId ? null : accountId };
}

async function latestShift({ tx }: Scope, person: Person): Promise<Row | undefined> {
  return (await tx.select().from(shifts).where(isOf(person)).orderBy(desc(shifts.arrivedAt)).limit(1))[0];
}

/** An admin may be in the office, so she counts only once she has said so. */
async function isUsuallyWithChildren(scope: Scope, person: Person): Promise<boolean> {
  if (!person.nannyId) return (await latestShift(scope, person))?.withChildren ?? false;
  return only(await scope.tx.select().from(nannies).where(eq(nannies.id, person.nannyId))).countsWithChildren;
}

/** Writes shifts that have already been checked. */
export async function insertShifts({ tx }: Scope, rows: (typeof shifts.$inferInsert)[]): Promise<Row[]> {
  return tx.insert(shifts).values(rows).returning();
}

export async function checkIn(caller: Caller, { personId, withChildren }: Input<typeof api.checkIn>) {
  const { tx, now, today } = caller;
  const person = await holdPerson(caller, personId);
  const latest = await latestShift(caller, person);
  const isHereOrJustLeft = ({ leftAt }: Row) => !leftAt || now.getTime() - leftAt.getTime() < slip;
  if (latest?.date === today && isHereOrJustLeft(latest)) {
    await tx.update(shifts).set({ leftAt: null, withChildren }).where(eq(shifts.id, latest.id));
    return;
  }
  const asUsual = await isUsuallyWithChildren(caller, person);
  await insertShifts(caller, [
    { ...ownerColumns(person), date: today, arrivedAt: now, withChildren: withChildren ?? asUsual },
  ]);
}

export async function checkOut(caller: Caller, { personId }: Input<typeof api.checkOut>): Promise<void> {
  const { tx, now, today } = caller;
  const latest = await latestShift(caller, await holdPerson(caller, personId));
  if (latest?.date !== today || latest.leftAt) return;
  const named = eq(shifts.id, latest.id);
  if (now.getTime() - latest.arrivedAt.getTime() < slip) await tx.delete(shifts).where(named);
  else await tx.update(shifts).set({ leftAt: now }).where(named);
}

/** For a tap that may arrive late, after its author has clocked on her phone. A time that was set by hand stays. */
export async function clockAt(
  scope: Scope,
  { id, personId, type, at }: { id: string; personId: string; type: EventType; at: Date },
): Promise<void> {
  const { tx, center } = scope;
  await beginChange(scope);
  const person = await findMember(scope, sql`id = ${personId}`);
  const date = dayAt(at, center.timeZone);
  const theirs = await tx
    .select()
    .from(shifts)
    .where(and(isOf(person), eq(shifts.date, date)))
    .orderBy(shifts.arrivedAt);

  const { moved, added } = type === 'arrival' ? effectOfArrival(theirs, at) : effectOfDeparture(theirs, at);
  if (moved) await tx.update(shifts).set(moved.times).where(eq(shifts.id, moved.id));
  if (!added) return;
  const withChildren = await isUsuallyWithChildren(scope, person);
  await tx
    .insert(shifts)
    .values({ id, ...ownerColumns(person), date, ...added, withChildren })
    .onConflictDoNothing();
}

/** A phone's clock may be ahead, and a tap is never later than now. */
export async function clockLate(
  caller: Caller,
  { id, type, at }: Input<typeof api.clockLate>,
): Promise<void> {
  const tappedAt = new Date(Math.min(Date.parse(at), caller.now.getTime()));
  if (daysBetween(dayAt(tappedAt, caller.center.timeZone), caller.today) > 7) throw refuse.tapTooOld();
  await clockAt(caller, { id, type, at: tappedAt, personId: personIdOf(caller.actor) });
}

/** A time that is sent back as it was keeps its instant, seconds and all. */
function readTime(scope: Scope, date: Day, time: string, field: string, current?: Date | null): Date {
  const { timeZone } = scope.center;
  if (current && timeAt(current, timeZone) === time) return current;
  const instant = instantAt(date, time, timeZone, current ?? undefined);
  if (!instant) throw refuse.skippedTime(field);
  if (instant > scope.now) throw refuse.notYet(field);
  return instant;
}

async function checkTimes(
  { tx }: Scope,
  shift: Person & Pick<Row, 'date' | 'arrivedAt' | 'leftAt'>,
  id?: string,
) {
  const { date, arrivedAt, leftAt } = shift;
  if (leftAt && leftAt < arrivedAt) throw refuse.leftBeforeArriving();
  const sameDay = await tx
    .select()
    .from(shifts)
    .where(and(isOf(shift), eq(shifts.date, date)));
  const overlaps = (other: Row) =>
    other.id !== id && (!leftAt || other.arrivedAt < leftAt) && (!other.leftAt || arrivedAt < other.leftAt);
  if (sameDay.some(overlaps)) throw refuse.shiftsOverlap();
}

export async function addShift(caller: Caller, input: Input<typeof api.addShift>): Promise<Row> {
  const person = await holdPerson(caller, input.personId);
  const date = dayFrom(input.date, caller.center.timeZone);
  const arrivedAt = readTime(caller, date, input.arrival, date > caller.today ? 'date' : 'arrival');
  const leftAt = input.departure ? readTime(caller, date, input.departure, 'departure') : null;
  const times = { date, arrivedAt, leftAt };
  await checkTimes(caller, { ...person, ...times });
  const withChildren =
    input.withChildren ?? (person.nannyId !== null && (await isUsuallyWithChildren(caller, person)));
  return only(
    await insertShifts(caller, [
      { ...ownerColumns(person), ...times, withChildren, correctedBy: caller.actor.name },
    ]),
  );
}

export async function correctShift(caller: Caller, input: Input<typeof api.correctShift>): Promise<Row> {
  const { id, arrival, departure, withChildren } = input;
  await beginChange(caller);
  const current = found((await caller.tx.select().from(shifts).where(eq(shifts.id, id)))[0]);
  const { date } = current;
  const arrivedAt = arrival
    ? readTime(caller, date, arrival, 'arrival', current.arrivedAt)
    : current.arrivedAt;
  const kept = departure === null ? null : current.leftAt;
  const leftAt = departure ? readTime(caller, date, departure, 'departure', current.leftAt) : kept;
  await checkTimes(caller, { ...current, arrivedAt, leftAt }, id);
  return only(
    await caller.tx
      .update(shifts)
      .set({ arrivedAt, leftAt, withChildren, correctedBy: caller.actor.name })
      .where(eq(shifts.id, id))
      .returning(),
  );
}

export async function deleteShift(scope: Scope, id: string): Promise<void> {
  await beginChange(scope);
  found((await scope.tx.delete(shifts).where(eq(shifts.id, id)).returning())[0]);
}

export async function setWalking(scope: Scope, childId: string, walks: boolean | null): Promise<void> {
  const { tx } = scope;
  await publishToStaff(scope, 'staffing');
  if (walks === null) await tx.delete(walkers).where(eq(walkers.childId, childId));
  else
    await tx
      .insert(walkers)
      .values({ childId, walks })
      .onConflictDoUpdate({ target: [walkers.centerId, walkers.childId], set: { walks } });
}
