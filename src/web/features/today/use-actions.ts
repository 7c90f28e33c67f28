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
import { useText } from './messages/index.ts';
import type { Child } from './roster.ts';
import { now } from './use-board.ts';

export type Details = Omit<Payload<typeof addEntry>, 'id' | 'childId' | 'at'>;

const removal = (id: string, label: string): Call => ({
  route: 'DELETE /api/daily-log/{id}',
  payload: { id },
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
  const about = (children: Child[], what: string) =>
    `${children.length > 3 ? text.childCount(children.length) : format.list(children.map(({ name }) => splitName(name).firstName))} · ${what}`;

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

    wake(children: Child[], endedAt = stamp()) {
      const setEnd = (end: string | null) =>
        children.flatMap((child): Call[] =>
          child.nap
            ? [
                {
                  route: 'PUT /api/daily-log/{id}',
                  payload: { id: child.nap.id, endedAt: end },
                  label: about([child], text.wakes),
                },
              ]
            : [],
        );
      act(about(children, text.wakes), setEnd(endedAt), setEnd(null));
    },

    change(child: Child, { id, kind }: LogEntry, changes: Pick<LogEntry, 'at' | 'endedAt' | 'note'>) {
      const label = about([child], text.changed(kinds[kind]));
      act(label, [
        { route: 'PUT /api/daily-log/{id}', payload: { id, ...changes }, label },
        ...repeatsOf(child, id).map((repeat) => removal(repeat, label)),
      ]);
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
