import type { Payload } from '#contract/endpoint.ts';
import type { AttendanceEvent } from '#contract/features/attendance/endpoints.ts';
import type { EventType } from '#contract/features/attendance/rules.ts';
import type { addEntry, LogEntry } from '#contract/features/daily-log/endpoints.ts';
import { logWords } from '#contract/features/daily-log/wording.ts';
import { splitName } from '#contract/names.ts';
import { newId } from '#web/lib/ids.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { post, type Call } from '#web/lib/outbox.ts';
import { useTime } from '#web/lib/use-time.ts';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { differences, waking, type Changes } from './changes.ts';
import { useText } from './messages/index.ts';
import type { Child } from './roster.ts';
import { now } from './use-board.ts';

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

/** Everything that the screen records. Each goes through the outbox, so it answers at once. */
export function useActions() {
  const [text, format, time] = [useText(), useFormat(), useTime()];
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
      () => toastError(text.noStorage),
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

    correct(child: Child, event: AttendanceEvent, at: string | null) {
      const label = about([child], at ? text.passed[event.type](time(at)) : text.removed[event.type]);
      act(label, [
        { route: 'POST /api/attendance/corrections', payload: { id: newId(), eventId: event.id, at }, label },
      ]);
    },

    log(children: Child[], details: Details, what: string, at = stamp()) {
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

    wake(children: Child[], endedAt = stamp(), note = '') {
      const naps = children.flatMap((child) =>
        child.nap
          ? [{ id: child.nap.id, label: about([child], text.wakes), ...waking(child.nap, endedAt, note) }]
          : [],
      );
      act(
        about(children, text.wakes),
        naps.map(({ id, changes, label }) => amendment(id, changes, label)),
        naps.map(({ id, undoing, label }) => amendment(id, undoing, label)),
      );
    },

    change(child: Child, entry: LogEntry, wanted: Required<Changes>) {
      const label = about([child], text.changed(kinds[entry.kind]));
      const repeats = repeatsOf(child, entry.id);
      // What a repeat brought to the nap must be saved on it before the repeat goes.
      const changes = repeats.length > 0 ? wanted : differences(entry, wanted);
      act(label, [amendment(entry.id, changes, label), ...repeats.map((repeat) => removal(repeat, label))]);
    },

    remove(child: Child, { id, kind }: LogEntry) {
      const label = about([child], text.undoing(kinds[kind]));
      act(
        label,
        [id, ...repeatsOf(child, id)].map((each) => removal(each, label)),
      );
    },
  };
}
