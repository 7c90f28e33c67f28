import { expect, test as base } from '#test/support/api.ts';
import { startGeocoder } from '#test/support/geocoder.ts';

const test = base.extend({
  async geocoder({}, use) {
    const geocoder = await startGeocoder();
    await use(geocoder);
    await geocoder.stop();
  },
});

const search = (client, q, more) =>
  client.get(`/api/geodata/positionstack?${new URLSearchParams({ q, ...more })}`);

test('a visitor gets addresses, and what they typed stays text and out of the log', async ({
  geocoder,
  given,
  server,
}) => {
  const { logLines } = server;
  server.set({ GEOCODER_URL: geocoder.url });
  const { body } = await search(given.visitor(), ' « 14 mimosas&limit=1#');

  expect(geocoder.queries).toEqual([
    { q: '14 mimosas&limit=1#', index: 'address', autocomplete: '1', limit: '12' },
  ]);
  expect(body).toMatchObject([
    {
      house_number: '14',
      street: 'Rue des Mimosas',
      name: '14 Rue des Mimosas',
      postcode: '13008',
      city: 'Marseille',
      state: "Provence-Alpes-Côte d'Azur",
      country: 'France',
      lat: 43.27,
      lon: 5.38,
      raw: { type: 'housenumber' },
    },
    { house_number: null, street: 'Allée des Mimosas', state: 'La Réunion' },
    { house_number: null, street: null, name: 'Bormes-les-Mimosas' },
  ]);
  expect((await search(given.visitor(), 'mimosas', { limit: 2 })).body).toHaveLength(2);
  expect(logLines.join('')).not.toContain('mimosas');
});

test('a service that is busy, broken, garbled, silent or gone gets a clear answer', async ({
  geocoder,
  given,
  server,
}) => {
  server.set({ GEOCODER_URL: geocoder.url });
  const visitor = given.visitor();
  const failed = { status: 502, body: { error: 'Impossible de récupérer les suggestions' } };

  geocoder.mood = 'busy';
  const busy = await search(visitor, 'mimosas');
  expect(busy).toMatchObject({
    status: 429,
    body: { error: "Trop de requêtes vers le service d'adresses — réessayez dans 1 minute" },
  });
  expect(busy.headers.get('retry-after')).toBe('60');

  for (const mood of ['broken', 'garbled', 'silent']) {
    geocoder.mood = mood;
    expect(await search(visitor, 'mimosas'), mood).toMatchObject(failed);
  }
  await geocoder.stop();
  expect(await search(visitor, 'mimosas')).toMatchObject(failed);
});

test.for(['', 'ab', ' ab ', '...a'])('"%s" is too short a search', async (typed, { given }) => {
  expect(await search(given.visitor(), typed)).toMatchObject({
    status: 422,
    body: { error: 'Tapez au moins 3 caractères pour obtenir des suggestions' },
  });
});

test('a search that is too long, or asks for too much, names its fault', async ({ given }) => {
  const { status, body } = await search(given.visitor(), 'a'.repeat(201), { limit: 41 });
  expect([status, Object.keys(body.fields)]).toEqual([400, ['q', 'limit']]);
});

test('with suggestions off, a search quietly finds nothing', async ({ given }) => {
  expect(await search(given.visitor(), 'mimosas')).toMatchObject({ status: 200, body: [] });
});

test('each country is listed once, in the caller’s language', async ({ given }) => {
  const french = await given.visitor().read('/api/geodata/countries');
  const english = await given.visitor().get('/api/geodata/countries', { 'accept-language': 'en' });

  expect(french.filter(({ name }) => name === 'Allemagne')).toEqual([{ name: 'Allemagne', cca2: 'DE' }]);
  expect(english.body).toContainEqual({ name: 'Germany', cca2: 'DE' });
  // The 249 codes of ISO 3166, and Kosovo.
  expect(new Set(french.map(({ name }) => name)).size).toBe(250);
});
