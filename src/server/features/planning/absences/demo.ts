import { addDays, addMonths, firstDayOf, mondayOf, monthOf, type Day } from '#contract/days.ts';
import { childCalled, type Cast } from '#server/platform/demo.ts';
import { backOn } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { insertAbsence, insertNotice } from './commands.ts';
import type { absences } from './tables.ts';

type Details = Pick<typeof absences.$inferInsert, 'reason' | 'note' | 'qualified' | 'excused' | 'authorId'>;

/** Some that the director has settled, some that wait for her, and this morning's news. */
export async function seedAbsences(scope: Scope, cast: Cast): Promise<void> {
  const { today } = scope;
  const { accountIds } = cast;
  const idOf = (firstName: string) => childCalled(cast, firstName).id;
  async function away(firstName: string, firstDay: Day, days: number, details: Details): Promise<void> {
    const absence = { childId: idOf(firstName), firstDay, lastDay: addDays(firstDay, days - 1), ...details };
    await insertAbsence(firstDay < today ? backOn(scope, firstDay) : scope, absence);
  }
  const settled = { qualified: true, authorId: accountIds.director };
  const lastMonth = mondayOf(addDays(firstDayOf(addMonths(monthOf(today), -1)), 7));
  const lastWeek = addDays(mondayOf(today), -7);

  await away('Maëlys', lastMonth, 5, { ...settled, reason: 'certified_illness' });
  await away('Ilyès', lastWeek, 5, { ...settled, reason: 'certified_illness', note: 'Bronchiolite.' });
  await away('Léonie', addDays(lastWeek, 2), 1, { ...settled, reason: 'other', excused: true });
  await away('Farid', today, 2, {
    reason: 'illness',
    note: 'Sa maman a appelé : 38,9 °C cette nuit, ils voient le médecin ce matin.',
    authorId: accountIds.nanny,
  });
  await away('Zoé', addDays(lastWeek, 21), 2, {
    reason: 'leave',
    note: 'Deux jours chez ses grands-parents.',
    authorId: accountIds.parent,
  });

  const thisMorning = { date: today, authorId: accountIds.parent };
  await insertNotice(scope, {
    ...thisMorning,
    childId: idOf('Zoé'),
    kind: 'note',
    note: 'Nuit un peu courte. Son doudou est dans la poche du sac.',
  });
}
