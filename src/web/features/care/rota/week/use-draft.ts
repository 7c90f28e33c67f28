import { useReducer, useEffect } from 'react';
import { useMe } from '#web/lib/session.ts';
import { groupBy } from '#contract/lists.ts';
import { cellOf, dayText, standingShifts } from '#contract/features/care/rota/rules.ts';
import type { RotaShift, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import type { Day } from '#contract/days.ts';

/** The people's days that were edited here, each with what it held then. The others follow what is saved, by anyone. */
type Edits = Map<string, { nannyId: string; date: Day; was: RotaShift[]; is: RotaShift[] }>;

/** Each week's edits, oldest first. They outlive a visit to another week or page. */
const histories = new Map<string, Edits[]>();

addEventListener('beforeunload', (event) => {
  if ([...histories.values()].some((history) => history.at(-1)?.size)) event.preventDefault();
});

const withPins = (shifts: RotaShift[] = []) => dayText(shifts) + shifts.some(({ isPinned }) => isPinned);

export function useDraft(rota: RotaWeek) {
  const key = `${useMe().id} ${rota.week}`;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const saved = groupBy(rota.shifts, cellOf);
  const current = () => histories.get(key)?.at(-1) ?? (new Map() as Edits);
  const edits = [...current()].filter(([cell, { is }]) => withPins(is) !== withPins(saved.get(cell)));
  const shifts = standingShifts(rota.people, [
    ...rota.shifts.filter((shift) => !current().has(cellOf(shift))),
    ...[...current().values()].flatMap(({ is }) => is),
  ]);

  // A day that is as saved is no longer an edit, so it follows what others save next.
  useEffect(() => {
    const history = histories.get(key);
    if (history && edits.length < current().size)
      histories.set(key, [...history.slice(0, -1), new Map(edits)]);
  });

  function setHistory(revise: (history: Edits[]) => Edits[]): void {
    histories.set(key, revise(histories.get(key) ?? []));
    redraw();
  }

  /** Only the days in which `next` differs from `base` change, so that a slow proposal undoes no later edit of another day. */
  function change(next: RotaShift[], base = shifts): void {
    const changed = new Map(current());
    const before = groupBy(base, cellOf);
    const after = groupBy(next, cellOf);
    for (const { nannyId, date } of [...base, ...next]) {
      const cell = cellOf({ nannyId, date });
      if (withPins(before.get(cell)) !== withPins(after.get(cell)))
        changed.set(cell, {
          nannyId,
          date,
          was: changed.get(cell)?.was ?? saved.get(cell) ?? [],
          is: after.get(cell) ?? [],
        });
    }
    setHistory((history) => [...history.slice(-100), changed]);
  }

  return {
    shifts,
    change,
    isDirty: edits.length > 0,
    clashes: edits
      .filter(([cell, { was }]) => withPins(was) !== withPins(saved.get(cell)))
      .map(([, edit]) => edit),
    undo: () => setHistory((history) => history.slice(0, -1)),
    discard: () => setHistory((history) => [...history, new Map()]),
    /** Call it as a save starts. The function that it gives forgets the edits which that save holds. */
    willSave() {
      const sent = current();
      return () =>
        setHistory(() => [new Map([...current()].filter(([cell, edit]) => sent.get(cell) !== edit))]);
    },
  };
}
