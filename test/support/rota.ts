import { weekOf } from './given.ts';
import { planDay } from './sections.ts';

/** The Monday after the test clock's start. */
export const monday = '2026-12-21';

export const shiftOf = (nanny, date, start, end, more) => ({ nannyId: nanny.id, date, start, end, ...more });

export const saveRota = (admin, shifts, more, week = monday) =>
  admin.post(`/api/rota/weeks/${week}`, { shifts, ...more });

/** A crèche that is open in the morning, with one child on `date`, and so a need of two adults from 08:00 to 12:00. */
export async function morningCreche(given, { date = monday, names = ['Ana', 'Bea', 'Cleo'] } = {}) {
  const admin = await given.admin();
  await given.settings({
    kind: 'creche',
    places: 20,
    modules: ['rota'],
    openingHours: weekOf([1, 2, 3, 4, 5], '08:00', '12:00'),
  });
  const team = [];
  for (const name of names) team.push(await given.nanny({ name, weeklyHours: 20, qualification: 'eje' }));
  const child = await given.child();
  await planDay(admin, child, date, '08:00', '12:00');
  return { admin, child, team };
}
