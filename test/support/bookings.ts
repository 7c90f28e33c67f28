import { weekOf } from './given.ts';

/** One place, which Zoé has from Monday to Thursday. Ilyès and Noé have occasional contracts at 3 € an hour. */
export async function onePlace(given, period = { firstDay: '2026-12-01', lastDay: '2027-06-30' }) {
  const admin = await given.admin();
  await given.settings({
    places: 1,
    modules: ['bookings'],
    openingHours: weekOf([1, 2, 3, 4, 5], '08:00', '18:00'),
  });
  async function family(parentName, name, terms) {
    const parent = await given.parent({ name: parentName });
    const child = await given.child({ name, parentId: parent.id });
    const contract = await given.contract(child, { ...period, ...terms });
    return Object.assign(parent, { child, contract });
  }
  const occasional = { kind: 'occasional', weeks: [], hourlyRate: 3 };
  return {
    admin,
    zoe: await family('Anaïs Lefèvre', 'Zoé Lefèvre', { weeks: [weekOf([1, 2, 3, 4], '08:00', '18:00')] }),
    ilyes: await family('Sofia Benali', 'Ilyès Benali', occasional),
    noe: await family('Paul Martin', 'Noé Martin', occasional),
  };
}
