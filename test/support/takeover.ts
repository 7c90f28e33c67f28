import { succeeded } from './client.ts';
import { rosterForm } from './roster.ts';
import { record } from './attendance.ts';
import { randomBytes } from 'node:crypto';
import { joinName } from '#contract/names.ts';
import { instantAt } from '#contract/clock-time.ts';
import { addDays } from '#contract/days.ts';

const firstNames = ['Léonie', 'Achille', 'Maïa', 'Noé', 'Éloïse', 'Ilyès'];
const lastNames = ['Roux', 'Diallo', 'Le Gall', 'Benali', 'Garnier'];
const days = ['8h30-17h30', '08:00 - 18:00', '9h-17h', '7h30-12h / 14h-18h', '', '8h à 12h', '-'];

/** Thirty invented children as a director's sheet has them. The first two are siblings. */
export function thirtyChildren({ firstDay, lastDay }) {
  const domain = `${randomBytes(5).toString('hex')}.example.org`;
  const french = (day) => day.split('-').toReversed().join('/');
  return Array.from({ length: 30 }, (_, rank) => {
    const family = rank === 1 ? 0 : rank;
    const lastName = `${lastNames[family % 5]}${family < 5 ? '' : `-${lastNames[Math.floor(family / 5) % 5]}`}`;
    return {
      'Nom enfant': lastName,
      'Prénom enfant': firstNames[rank % 6],
      'Né(e) le': french(addDays(firstDay, -200 - 23 * rank)),
      Section: ['Bébés', 'Moyens', 'Grands'][Math.floor(rank / 10)],
      Parent: `${['Hélène', 'Ousmane', 'Sofia', 'Marc', 'Anaïs', 'Kofi'][family % 6]} ${lastName}`,
      'Mail parent': `parent${family}@${domain}`,
      Adresse: `${family + 1} rue des Lilas`,
      'Code postal': '44000',
      Commune: family % 4 === 3 ? 'Rezé' : 'Nantes',
      'N° allocataire': String(100_000 + family).padStart(7, '0'),
      Régime: 'CAF',
      'Revenus annuels': `${18 + 3 * family} 000,00 €`,
      'Enfants à charge': family === 0 ? 2 : 1 + (family % 3),
      "Date d'entrée": french(firstDay),
      'Début contrat': french(addDays(firstDay, rank % 7 === 6 ? 14 : 0)),
      'Fin contrat': french(lastDay),
      ...Object.fromEntries(
        ['Lundi', 'Mardi', 'Mercredi', 'Jeudi', 'Vendredi'].map((name, weekday) => [
          name,
          days[(rank + weekday) % 7],
        ]),
      ),
    };
  });
}

export const csvOfRows = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join(';')).join('\r\n');

export const importRows = (admin, rows, query = '') =>
  succeeded(admin.post(`/api/import${query}`, rosterForm(csvOfRows(rows))));

/** What each payer's invoice says, without the ids that differ from one centre to another. */
export async function invoicesOf(admin, month) {
  const statements = await admin.read(`/api/payment-history/${month.replace('-', '/')}`);
  return statements.map(({ parent, status, total, hourly = [] }) => ({
    payer: joinName(parent),
    status,
    total,
    lines: hourly.map(({ childName, price }) => ({ childName, ...price })),
  }));
}

/** Moves the clock, and signs these people in again. */
export async function travel(clock, given, instant, ...people) {
  clock.set(instant);
  for (const person of people) person.cookie = (await given.signIn(person.email)).cookie;
}

/** A PSU child whose mother has 3,000 € a month and two children: 1.55 € an hour, 9 hours a weekday. */
export async function psuFamily(given, terms, names = {}) {
  const admin = await given.admin();
  const parent = await given.parent({ name: names.parent ?? 'Anaïs Lefèvre' });
  const child = await given.child({
    name: names.child ?? 'Zoé Lefèvre',
    birthDate: '2025-03-14',
    parentId: parent.id,
  });
  await succeeded(
    admin.put(`/api/households/${parent.id}/2026-01-01`, { monthlyResources: 3000, children: 2 }),
  );
  const contract = await given.contract(child, {
    tariff: 'psu',
    firstDay: '2026-09-01',
    lastDay: '2027-07-31',
    ...terms,
  });
  return { admin, parent, child, contract };
}

export async function attend(admin, child, date, from = '08:30', to = '17:30') {
  for (const [type, time] of [
    ['arrival', from],
    ['departure', to],
  ])
    await record(admin, child, type, instantAt(date, time, 'Europe/Paris').toISOString());
}
