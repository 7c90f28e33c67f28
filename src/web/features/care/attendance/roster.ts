import { timeAt } from '#contract/clock-time.ts';
import { dayAt, type Day } from '#contract/days.ts';
import type { Board } from '#contract/features/care/attendance/board-endpoints.ts';
import type { AttendanceEvent } from '#contract/features/care/attendance/endpoints.ts';
import { displacedBy, statusOf, staysOf } from '#contract/features/care/attendance/rules.ts';
import type { LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { dayLogOf } from '#contract/features/care/daily-log/naps.ts';
import { mealAt, mealMoved } from '#contract/features/care/daily-log/rules.ts';
import { knownHoursOn } from '#contract/features/identity/centers/rules.ts';
import { sectionIdOn } from '#contract/features/people/sections/rules.ts';
import type { Parcel } from '#web/lib/outbox.ts';

type Records = Pick<Board, 'events' | 'entries'>;
interface Author {
  authorName: string;
  timeZone: string;
}

const blank = {
  eaten: null,
  millilitres: null,
  endedAt: null,
  nappy: null,
  celsius: null,
  mood: null,
  note: null,
};

/** Does on the device what the server will do with a parcel. Doing it to records that have it already changes nothing. */
function withParcel({ events, entries }: Records, parcel: Parcel, { authorName, timeZone }: Author): Records {
  const dayOf = (at: string) => dayAt(new Date(at), timeZone);
  const timeOf = (at: string) => timeAt(at, timeZone);
  const amend = (event: AttendanceEvent, at: string | null): AttendanceEvent => ({
    ...event,
    ...(at ? { at, date: dayOf(at) } : { cancelled: true }),
    corrections: [
      ...event.corrections,
      { id: parcel.key, from: event.at, to: at, authorName, madeAt: parcel.madeAt },
    ],
  });
  const isNew = (records: { id: string }[]) => records.every(({ id }) => id !== parcel.payload.id);

  if (parcel.route === 'POST /api/attendance/events' && isNew(events)) {
    const { collectedBy, ...given } = parcel.payload;
    const event = { ...given, date: dayOf(given.at), authorName, cancelled: false, corrections: [] };
    return { entries, events: [...events, { ...event, collectedBy: collectedBy ?? null }] };
  }
  if (parcel.route === 'DELETE /api/attendance/events/{id}') {
    const isUndone = (event: AttendanceEvent) => event.id === parcel.payload.id && !event.cancelled;
    return { entries, events: events.map((event) => (isUndone(event) ? amend(event, null) : event)) };
  }
  if (parcel.route === 'POST /api/attendance/corrections') {
    const { eventId, collectedBy } = parcel.payload;
    const target = events.find(
      (event) => event.id === eventId && !event.cancelled && isNew(event.corrections),
    );
    if (!target) return { events, entries };
    const { at = target.at } = parcel.payload;
    const collector = collectedBy === undefined ? {} : { collectedBy };
    const standing = events.filter(({ childId, cancelled }) => childId === target.childId && !cancelled);
    const displaced = displacedBy(standing, target, at);
    const corrected = (event: AttendanceEvent) => (displaced.includes(event) ? amend(event, null) : event);
    return {
      entries,
      events: events.map((event) =>
        event === target ? { ...amend(event, at), ...collector } : corrected(event),
      ),
    };
  }
  if (parcel.route === 'POST /api/daily-log' && isNew(entries)) {
    const { kind, at } = parcel.payload;
    const meal = kind === 'meal' ? mealAt(timeOf(at)) : null;
    const entry: LogEntry = { ...blank, meal, ...parcel.payload, date: dayOf(at), authorName };
    return { events, entries: [...entries, entry] };
  }
  if (parcel.route === 'PUT /api/daily-log/{id}') {
    const { was: _was, ...changes } = parcel.payload;
    const changed = (entry: LogEntry) => ({
      ...entry,
      ...changes,
      meal: changes.meal ?? mealMoved(entry.meal, timeOf(entry.at), timeOf(changes.at ?? entry.at)),
    });
    return { events, entries: entries.map((entry) => (entry.id === changes.id ? changed(entry) : entry)) };
  }
  if (parcel.route === 'DELETE /api/daily-log/{id}') {
    return { events, entries: entries.filter(({ id }) => id !== parcel.payload.id) };
  }
  return { events, entries };
}

/** Each child's day: what the server last said, perhaps on an earlier day, then what this device has done since. */
export function rosterOf(
  board: Board,
  parcels: Parcel[],
  { date, time }: { date: Day; time: string },
  author: Author,
) {
  const records = parcels.reduce<Records>((sofar, parcel) => withParcel(sofar, parcel, author), board);
  const isOpen = board.closedDays.every((closed) => closed.date !== date);

  return board.children.map(({ plannedDays, declared, hours, placements, ...child }) => {
    const events = records.events.filter(({ childId }) => childId === child.id);
    const all = staysOf(events.filter(({ cancelled }) => !cancelled));
    const stays = all.filter(({ arrival }) => arrival.date === date);
    const recorded = records.entries.filter((entry) => entry.childId === child.id && entry.date === date);
    const visits = stays.map(({ departure }) => ({ leftAt: departure?.at ?? null }));
    const entries = dayLogOf(recorded, visits);
    const absence = declared?.absence && declared.absence.lastDay >= date ? declared.absence : null;
    const fresh = board.date === date ? declared : null;
    const isPlanned = isOpen && plannedDays.includes(date);
    return {
      ...child,
      sectionId: sectionIdOn(placements, date),
      hours: (isPlanned && (hours[date] ?? knownHoursOn(board.opening, date))) || [],
      hasOwnHours: date in hours,
      /** Now, by the centre's clock. Empty on an earlier day. */
      time,
      events,
      stays,
      entries,
      /** As the server holds them: with each repeat of a nap, and no end taken from a departure. */
      recorded,
      absence,
      delay: fresh?.delay,
      notes: fresh?.notes ?? [],
      status: statusOf(visits, absence !== null),
      isListed: stays.length > 0 || isPlanned,
      nap: entries.findLast(({ kind, endedAt }) => kind === 'nap' && endedAt === null),
      forgotten: all
        .filter(({ arrival, departure }) => !departure && arrival.date < date)
        .map(({ arrival }) => arrival),
    };
  });
}

export type Child = ReturnType<typeof rosterOf>[number];

export type ShownEntry = Child['entries'][number];

/** The departure that ends the visit which `event` starts, if it starts one. */
export function departureAfter({ events }: Child, event: AttendanceEvent): AttendanceEvent | undefined {
  return staysOf(events.filter(({ cancelled }) => !cancelled)).find(({ arrival }) => arrival.id === event.id)
    ?.departure;
}
