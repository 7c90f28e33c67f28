import { eq } from 'drizzle-orm';
import { dayAt, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/care/attendance/endpoints.ts';
import { displacedBy, keepsOrder } from '#contract/features/care/attendance/rules.ts';
import { idTaken, readPastInstant, type Author } from '#server/features/care/daily-log/recording.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import { alreadyCancelled, outOfOrder } from './messages.ts';
import { lookUpEvent } from './queries.ts';
import { attendanceCorrections, attendanceEvents } from './tables.ts';
import { eventsAround, rebuildVisits } from './visits.ts';

type StoredEvent = typeof attendanceEvents.$inferSelect;

/** Two nannies may record one child at the same moment, and each must see the other's event. */
const waitForChild = ({ tx }: Author, childId: string) => takeTurn(tx, `attendance ${childId}`);

async function findEvent(author: Author, id: string): Promise<StoredEvent> {
  return found(await lookUpEvent(author, id));
}

async function holdEvent(author: Author, id: string): Promise<StoredEvent> {
  await waitForChild(author, (await findEvent(author, id)).childId);
  return findEvent(author, id);
}

async function settle(author: Author, childId: string, dates: Day[]) {
  await publishToStaffAndFamily(author, 'attendance', childId);
  return rebuildVisits(author.tx, childId, dates);
}

/** Gives the visits that this event has ended: an arrival does so when its departure was received first. */
export async function recordEvent(
  author: Author,
  input: Input<typeof api.recordEvent>,
  { isAtDoor = false } = {},
) {
  const { id, childId, type } = input;
  const at = readPastInstant(author, input.at, 'at');
  const date = dayAt(at, author.center.timeZone);
  await waitForChild(author, childId);
  const collectedBy = type === 'departure' ? input.collectedBy : null;
  const added = await author.tx
    .insert(attendanceEvents)
    .values({
      id,
      childId,
      type,
      at,
      date,
      collectedBy,
      authorName: author.actor.name,
      isAtDoor,
      receivedAt: author.now,
    })
    .onConflictDoNothing()
    .returning({ id: attendanceEvents.id });
  if (added.length > 0) return settle(author, childId, [date]);
  if ((await findEvent(author, id)).childId !== childId) throw idTaken();
  return [];
}

async function amend(
  author: Author,
  event: StoredEvent,
  at: Date | null,
  trace: { id?: string; formerCollector?: string | null } = {},
): Promise<void> {
  const { tx, actor, now, center } = author;
  await tx.insert(attendanceCorrections).values({
    ...trace,
    eventId: event.id,
    position: await tx.$count(attendanceCorrections, eq(attendanceCorrections.eventId, event.id)),
    fromTime: event.at,
    toTime: at,
    authorName: actor.name,
    madeAt: now,
  });
  await tx
    .update(attendanceEvents)
    .set(at ? { at, date: dayAt(at, center.timeZone) } : { cancelled: true })
    .where(eq(attendanceEvents.id, event.id));
}

export async function undoEvent(author: Author, id: string): Promise<void> {
  const event = await holdEvent(author, id);
  if (event.cancelled) return;
  await amend(author, event, null);
  await settle(author, event.childId, [event.date]);
}

export async function correctEvent(author: Author, input: Input<typeof api.correctEvent>): Promise<void> {
  const { tx, center } = author;
  const held = await holdEvent(author, input.eventId);
  const { childId, date } = held;
  const [earlier] = await tx
    .select()
    .from(attendanceCorrections)
    .where(eq(attendanceCorrections.id, input.id));
  if (earlier && earlier.eventId !== input.eventId) throw idTaken();
  if (earlier) return;

  if (input.at === undefined && input.collectedBy === undefined) throw invalid({ at: requiredField });
  const at = input.at === null ? null : readPastInstant(author, input.at ?? held.at.toISOString(), 'at');
  const events = await eventsAround(tx, childId, date);
  const event = events.find(({ id }) => id === input.eventId);
  if (!event && at) throw alreadyCancelled();
  if (!event) return;
  if (at && !keepsOrder(events, event, at)) throw outOfOrder();

  const displaced = displacedBy(events, event, at);
  const { collectedBy = event.collectedBy } = input;
  const isRenamed = event.type === 'departure' && collectedBy !== event.collectedBy;
  await amend(author, event, at, { id: input.id, formerCollector: isRenamed ? event.collectedBy : null });
  if (isRenamed)
    await tx.update(attendanceEvents).set({ collectedBy }).where(eq(attendanceEvents.id, event.id));
  for (const other of displaced) await amend(author, other, null);
  const newDates = at ? [dayAt(at, center.timeZone)] : [];
  await settle(author, childId, [date, ...newDates, ...displaced.map((other) => other.date)]);
}
