import { randomBytes, randomInt } from 'node:crypto';
import { eachDay, firstDayOf, isWorkday, lastDayOf } from '#contract/days.ts';
import { createClient, succeeded } from './client.ts';

export const password = 'correct horse battery';

/** What automatic closing waits for. */
export const identity = { siret: '00000000000000', address: '12 rue des Lucioles' };

export const uniqueEmail = (name = 'someone') => `${name}.${randomBytes(5).toString('hex')}@example.org`;

export const workdaysOf = (month) => eachDay(firstDayOf(month), lastDayOf(month)).filter(isWorkday);

/** One week of a contract. Monday is 1. */
export const weekOf = (weekdays, start = '08:30', end = '17:30') =>
  weekdays.map((weekday) => ({ weekday, start, end }));

/**
 * Sets a story up through the API, in a centre of its own. A person is a signed-in client that also
 * has the fields of their record: `id`, `name`, `email`.
 */
export function createGiven(baseUrl) {
  // The limits count by address, so each centre says that it is behind its own, from a documentation range.
  const address = `2001:db8::${randomInt(1, 0xffff).toString(16)}:${randomInt(1, 0xffff).toString(16)}`;
  let admin;

  async function person(path, fields) {
    const record = await succeeded((await given.admin()).post(path, { password, ...fields }));
    return Object.assign(await given.signIn(record.email), record);
  }

  async function register() {
    const client = given.visitor();
    const registration = {
      name: 'Claire Fontaine',
      centerName: 'Les Lucioles',
      email: uniqueEmail('claire'),
      password,
    };
    return Object.assign(client, await succeeded(client.post('/api/auth/register', registration)));
  }

  const given = {
    visitor: () => createClient(baseUrl, { 'x-forwarded-for': address }),

    async signIn(email, secret = password) {
      const client = given.visitor();
      await succeeded(client.post('/api/auth/login', { email, password: secret }));
      return client;
    },

    admin: () => (admin ??= register()),
    nanny: (fields) =>
      person('/api/nannies', { name: 'Hélène Roux', email: uniqueEmail('helene'), ...fields }),
    parent: (fields) =>
      person('/api/parent', { name: 'Anaïs Lefèvre', email: uniqueEmail('anais'), ...fields }),

    async child(fields) {
      const child = { name: 'Zoé Lefèvre', sexe: 'feminin', birthDate: '2024-02-29', ...fields };
      return succeeded((await given.admin()).post('/api/children', child));
    },

    async settings(fields) {
      return succeeded((await given.admin()).put('/api/centers/settings', fields));
    },

    async plan(child, nanny, days) {
      const client = await given.admin();
      const planned = [];
      for (const date of days) {
        planned.push(
          await succeeded(client.post('/api/assignments', { date, childId: child.id, nannyId: nanny.id })),
        );
      }
      // A story must not change when one of its days, or today, happens to be a public holiday.
      for (const { date, warning } of planned) {
        if (warning) await client.put(`/api/holidays/${date}`, { open: true });
      }
      return planned;
    },

    /** Monday to Friday from 08:30 to 17:30, through 2026, at 2 € an hour, unless `terms` say otherwise. */
    async contract(child, terms) {
      const { tariff = 'hourly' } = terms ?? {};
      const usual = { firstDay: '2026-01-01', lastDay: '2026-12-31', weeks: [weekOf([1, 2, 3, 4, 5])] };
      const price = { tariff, hourlyRate: tariff === 'hourly' ? 2 : undefined };
      const contract = { childId: child.id, ...usual, ...price, ...terms };
      return succeeded((await given.admin()).post('/api/contracts', contract));
    },

    anotherCenter: () => createGiven(baseUrl),
  };
  return given;
}
