import { modelOf } from './model.ts';
import { minuteOfDay, minutesOf } from '#contract/hours.ts';
import { intervalOf } from '#server/features/planning/index.ts';
import { type Workday, shiftsOf } from './days.ts';
import type { Picker } from '#server/platform/solver/picking.ts';
import { Gap, Repair, RotaShift } from '#contract/features/care/rota/endpoints.ts';
import type { Brief, Cell } from './cells.ts';

const seconds = 15;

/** Someone with several sections, or none, spends each day in the one of them that lacks most. */
function sectionFor(
  { rota }: Brief,
  { person, date, workdays }: Cell,
  workday: Workday,
  placed: RotaShift[],
): string | null {
  const current = workdays[0].kept?.[0]?.sectionId;
  if (current || !person.countsWithChildren) return current ?? null;
  const lackIn = (id: string) =>
    rota.needs
      .filter(
        (need) =>
          need.date === date &&
          workday.pieces.some(
            ([from, to]) => from <= minuteOfDay(need.start) && minuteOfDay(need.start) < to,
          ),
      )
      .reduce((total, need) => {
        const there = placed.filter(
          (it) => it.date === date && it.sectionId === id && it.start <= need.start && need.start < it.end,
        );
        return total + minutesOf(need) * ((need.sections[id] ?? 0) - there.length);
      }, 0);
  const hers = person.sectionIds.length > 0 ? person.sectionIds : rota.sections.map(({ id }) => id);
  return hers.toSorted((a, b) => lackIn(b) - lackIn(a))[0] ?? null;
}

/** Those who are off on a day, and whose limits let them work during one of its gaps. */
export function whoCouldCome({ rota }: Brief, cells: Cell[], gaps: Gap[]): Repair['couldCome'] {
  return cells
    .filter(({ person, date, workdays }) => {
      const spare =
        rota.limits.weekHours * 60 -
        cells.reduce((sum, cell) => sum + (cell.person === person ? cell.workdays[0].minutes : 0), 0);
      const missing = gaps.filter((gap) => gap.date === date).map(intervalOf);
      const helps = ({ pieces, minutes }: Workday) =>
        minutes <= spare && pieces.some(([from, to]) => missing.some(([a, b]) => a < to && from < b));
      return person.countsWithChildren && workdays[0].minutes === 0 && workdays.some(helps);
    })
    .map(({ person: { id, name }, date }) => ({ id, name, date }));
}

export async function draftShifts(
  brief: Brief,
  cells: Cell[],
  pick: Picker,
  onProgress?: (share: number) => void,
): Promise<RotaShift[]> {
  const picks = await pick({ ...(await modelOf(brief, cells)), seconds }, onProgress);
  const isSettled = ({ person }: Cell) => Number(person.sectionIds.length === 1);
  const shifts: RotaShift[] = [];
  for (const [group, cell] of [...cells.entries()].toSorted(([, a], [, b]) => isSettled(b) - isSettled(a))) {
    const workday = cell.workdays[picks[group] ?? 0] ?? cell.workdays[0];
    shifts.push(
      ...shiftsOf(workday, {
        nannyId: cell.person.id,
        date: cell.date,
        sectionId: sectionFor(brief, cell, workday, shifts),
      }),
    );
  }
  return shifts.toSorted((a, b) => (a.date + a.start).localeCompare(b.date + b.start));
}
