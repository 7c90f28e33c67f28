import { addDays, addMonths, firstDayOf, mondayOf, monthOf } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { addClosure, setOpen } from './commands.ts';
import { closedDaysIn } from './queries.ts';

/** A training day last month, and a long weekend next month. A visitor who comes on a holiday finds the centre open. */
export async function seedClosures(scope: Scope): Promise<void> {
  const { tx, today } = scope;
  const midMonth = (shift: number) => mondayOf(addDays(firstDayOf(addMonths(monthOf(today), shift)), 20));
  await addClosure(scope, { firstDay: midMonth(-1), label: 'Journée pédagogique' });
  await addClosure(scope, {
    firstDay: addDays(midMonth(1), 3),
    lastDay: addDays(midMonth(1), 4),
    label: 'Travaux de peinture',
  });
  if ((await closedDaysIn(tx, today, today)).length > 0) await setOpen(scope, today, true);
}
