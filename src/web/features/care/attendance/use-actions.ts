import type { Payload } from '#contract/endpoint.ts';
import type { AttendanceEvent } from '#contract/features/care/attendance/endpoints.ts';
import type { EventType } from '#contract/features/care/attendance/rules.ts';
import type { addEntry, LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { logWords } from '#contract/features/care/daily-log/wording.ts';
import { splitName } from '#contract/names.ts';
import { ApiError } from '#web/lib/api.ts';
import { now } from '#web/lib/clock.ts';
import { newId } from '#web/lib/ids.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { post, type Call } from '#web/lib/outbox.ts';
import { useTime } from '#web/lib/use-time.ts';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { changesTo, waking, type Changes } from './changes.ts';
import { useText } from './messages/index.ts';
import { departureAfter, type Child, type ShownEntry } from './roster.ts';

export type Details = Omit<Payload<typeof addEntry>, 'id' | 'childId' | 'at'>;

const removal = (id: string, label: string): Call => ({
  route: 'DELETE /api/daily-log/{id}',
  payload: { id },
  label,
});

const amendment = (id: string, changes: Changes, label: string): Call => ({
  route: 'PUT /api/daily-log/{id}',
  payload: { id, ...changes },
  label,
});

/** A colleague's entries for the same nap, which would take its place if it were moved or removed. */
const repeatsOf = ({ entries }: Child, id: string) =>
  entries.find((entry) => entry.id === id)?.repeatIds ?? [];

const recordOf = ({ recorded }: Child, shown: LogEntry) =>
  recorded.find(({ id }) => id === shown.id) ?? shown;

const detailNames = ['meal', 'eaten', 'millilitres', 'nappy', 'celsius', 'mood', 'note'];

/** Everything that the screen records. Each goes through the outbox, so it answers at once. */
export function useActions() {
  const text = useText();
  const format = useFormat();
  const time = useTime();
  const { kinds } = logWords[useLanguage()];
  const stamp = () => now().toISOString();
  function about(children: Child[], what: string): string {
    const names = children.map(({ name }) => splitName(name).firstName);
    return `${names.length > 3 ? text.childCount(names.length) : format.list(names)} · ${what}`;
  }

  function act(done: string, calls: Call[], undoing?: Call[]): void {
    const undo = undoing && (() => post(undoing, stamp()));
    post(calls, stamp()).then(
      () => toast(done, { undo }),
      (error: unknown) => toastError(error instanceof ApiError ? error : text.noStorage),
    );
  }

  return {
    record(child: Child, type: EventType, more: { at?: string; collectedBy?: string } = {}) {
      const payload = { id: newId(), childId: child.id, type, at: stamp(), ...more };
      const label = about([child], text.passed[type](time(payload.at)));
      act(
        label,
        [{ route: 'POST /api/attendance/events', payload, label }],
        [
          {
            route: 'DELETE /api/attendance/events/{id}',
            payload: { id: payload.id },
            label: text.undoing(label),
          },
        ],
      );
    },

    addVisit(child: Child, arrivedAt: string, leftAt: string) {
      const label = about([child], text.earlier.visit(time(arrivedAt), time(leftAt)));
      const ends = [
        { id: newId(), childId: child.id, type: 'arrival', at: arrivedAt },
        { id: newId(), childId: child.id, type: 'departure', at: leftAt },
      ] as const;
      act(
        label,
        ends.map((payload) => ({ route: 'POST /api/attendance/events', payload, label })),
      );
    },

    correct(child: Child, event: AttendanceEvent, changes: { at?: string; collectedBy?: string | null }) {
      const label = about([child], text.passed[event.type](time(changes.at ?? event.at)));
      const was = {
        at: changes.at && event.at,
        collectedBy: changes.collectedBy === undefined ? undefined : event.collectedBy,
      };
      const payload = { id: newId(), eventId: event.id, ...changes, was };
      act(label, [{ route: 'POST /api/attendance/corrections', payload, label }]);
    },

    /** An arrival takes its departure with it. Undoing records them again, since the trace of a removal stays. */
    withdraw(child: Child, event: AttendanceEvent) {
      const departure = departureAfter(child, event);
      const label = about(
        [child],
        departure ? text.removedWith(time(departure.at)) : text.removed[event.type],
      );
      act(
        label,
        [
          {
            route: 'POST /api/attendance/corrections',
            payload: { id: newId(), eventId: event.id, at: null },
            label,
          },
        ],
        [event, departure ?? []].flat().map(({ childId, type, at, collectedBy }) => ({
          route: 'POST /api/attendance/events',
          payload: { id: newId(), childId, type, at, collectedBy },
          label: text.undoing(label),
        })),
      );
    },

    log(children: Child[], details: Details, what: string, at: string) {
      const made = children.map((child) => ({
        id: newId(),
        childId: child.id,
        label: about([child], details.note ? `${what} · ${details.note}` : what),
      }));
      act(
        about(children, what),
        made.map(({ label, ...ids }) => ({
          route: 'POST /api/daily-log',
          payload: { ...details, ...ids, at },
          label,
        })),
        made.map(({ id, label }) => removal(id, text.undoing(label))),
      );
    },

    wake(children: Child[], endedAt: string, note: string) {
      const naps = children.flatMap((child) =>
        child.nap
          ? [
              {
                id: child.nap.id,
                label: about([child], text.wakes),
                ...waking(recordOf(child, child.nap), endedAt, note),
              },
            ]
          : [],
      );
      act(
        about(children, text.wakes),
        naps.map(({ id, changes, label }) => amendment(id, changes, label)),
        naps.map(({ id, undoing, label }) => amendment(id, undoing, label)),
      );
    },

    change(child: Child, entry: ShownEntry, wanted: Changes) {
      const label = about([child], text.changed(kinds[entry.kind]));
      const repeats = repeatsOf(child, entry.id);
      // What a repeat brought to the nap must be saved on it before the repeat goes.
      const brought = { note: entry.note, endedAt: entry.endsWithVisit ? null : entry.endedAt };
      const changes = changesTo(recordOf(child, entry), { ...brought, ...wanted });
      act(label, [amendment(entry.id, changes, label), ...repeats.map((repeat) => removal(repeat, label))]);
    },

    remove(child: Child, entry: ShownEntry) {
      const { id, kind } = entry;
      const label = about([child], text.undoing(kinds[kind]));
      const stated = Object.entries(entry).filter(
        ([name, value]) => value !== null && detailNames.includes(name),
      );
      const again = {
        ...Object.fromEntries(stated),
        id: newId(),
        childId: child.id,
        kind,
        at: entry.at,
        endedAt: entry.endsWithVisit ? null : entry.endedAt,
      };
      act(
        label,
        [id, ...repeatsOf(child, id)].map((each) => removal(each, label)),
        [{ route: 'POST /api/daily-log', payload: again, label: about([child], kinds[kind]) }],
      );
    },
  };
}
