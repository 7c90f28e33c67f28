import { addMonths, firstDayOf, lastDayOf } from '#contract/days.ts';
import { succeeded } from './client.ts';
import { uniqueEmail } from './given.ts';

const firstNames = [
  'Éloïse',
  'Noé',
  'Maëlys',
  'Ilyès',
  'Léonie',
  'Gabriel',
  'Aminata',
  'Raphaël',
  'Zoé',
  'Farid',
];
const lastNames = ['Lefèvre', 'Benali', 'Marchetti', 'Le Gall', 'Garnier', 'Traoré'];

/**
 * The centre that budgets are set on: 60 children, 12 nannies and 100 parents, with every child
 * planned on every weekday from `firstMonth` to `month`. `teams` sets another size, at five children for
 * each. Gives its admin.
 */
export async function referenceCenter(given, month, { firstMonth = month, teams = 12 } = {}) {
  const admin = await given.admin();
  const create = (path, fields) => succeeded(admin.post(path, fields));
  await succeeded(admin.put('/api/holidays/region', { region: 'none' }));

  for (let team = 0; team < teams; team++) {
    const contact = { contact: '06 39 98 01 01', email: uniqueEmail('nounou') };
    const nanny = await create('/api/nannies', { name: `Hélène ${lastNames[team % 6]}`, ...contact });
    const childIds = [];
    for (let index = team * 5; index < team * 5 + 5; index++) {
      const lastName = lastNames[Math.floor(index / 10) % 6];
      const guardians = (index % 60 < 40 ? ['Anaïs', 'Moussa'] : ['Sofia']).map((firstName) => ({
        name: `${firstName} ${lastName}`,
        email: uniqueEmail('parent'),
        phone: '06 39 98 01 02',
        share: firstName === 'Sofia' ? 100 : 50,
      }));
      const child = await given.child({
        name: `${firstNames[index % 10]} ${lastName}`,
        birthDate: firstDayOf(addMonths(firstMonth, -12)),
        guardians,
        nannyIds: [nanny.id],
        payCotisation: true,
      });
      childIds.push(child.id);
    }
    for (let from = firstMonth; from <= month; from = addMonths(from, 12)) {
      const [until] = [addMonths(from, 11), month].toSorted();
      const year = { start: firstDayOf(from), end: lastDayOf(until) };
      await create('/api/assignments/range', { ...year, weekdays: [1, 2, 3, 4, 5], childIds });
    }
  }
  return admin;
}
