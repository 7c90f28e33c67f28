import { timeAt } from '#contract/clock-time.ts';
import { standingShifts, daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { pickerOf } from '#server/platform/solver/solve.ts';
import { mondayOf } from '#contract/days.ts';
import { minuteOfDay } from '#contract/hours.ts';
import { gapsOf, momentsOf } from '#contract/features/care/rota/cover.ts';
import { draftShifts, whoCouldCome } from './draft/draft.ts';
import { checkShifts, loadWeek } from './week.ts';
import { cellsOf } from './draft/cells.ts';
import type * as api from '#contract/features/care/rota/endpoints.ts';
import { alreadyDrafting, outsideWeek, teamTooLarge } from './messages.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Repair, RotaShift } from '#contract/features/care/rota/endpoints.ts';
import type { Input } from '#contract/endpoint.ts';

const maxPeople = 60;

/** How far each centre's running draft has gone, on this instance. */
const progress = new Map<string, number>();

export const progressOf = ({ center }: Scope) => ({ share: progress.get(center.id) ?? null });

/** Reads in the transaction, and gives the function that drafts after it. What has been lived of a published week stays. */
export async function prepareDraft(
  scope: Scope,
  { week, shifts, dates }: Input<typeof api.repairWeek>,
  isRepair: boolean,
): Promise<() => Promise<Repair>> {
  const { center, today, now } = scope;
  const { rota, past } = await loadWeek(scope, week);
  if (rota.people.length > maxPeople) throw teamTooLarge(maxPeople);
  if (dates?.some((date) => mondayOf(date) !== week)) throw outsideWeek('dates');
  const given = standingShifts(rota.people, shifts ?? rota.shifts);
  checkShifts(rota, given);
  const isLived = isRepair || rota.isPublished;
  const free = (dates ?? daysOfWeek(week))
    .filter((date) => !isLived || date > today || (isRepair && date === today))
    .map(
      (date) => [date, isRepair && date === today ? minuteOfDay(timeAt(now, center.timeZone)) : 0] as const,
    );
  const brief = { rota, past, isRepair, shifts: given, free: new Map(free) };
  const gapsIn = (some: RotaShift[]) => gapsOf(momentsOf(rota, some));

  return async () => {
    if (progress.has(center.id)) throw alreadyDrafting();
    progress.set(center.id, 0);
    try {
      const cells = await cellsOf(brief);
      const drafted = await draftShifts(brief, cells, pickerOf(center.id), (share) =>
        progress.set(center.id, share),
      );
      return {
        shifts: drafted,
        gaps: gapsIn(drafted),
        couldCome: isRepair ? whoCouldCome(brief, cells, gapsIn(given)) : [],
      };
    } finally {
      progress.delete(center.id);
    }
  };
}
