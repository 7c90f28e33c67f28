import { once } from 'node:events';
import { createServer } from 'node:http';

const place = (coordinates, properties) => ({
  type: 'Feature',
  geometry: { type: 'Point', coordinates },
  properties: { label: `${properties.name} ${properties.postcode} ${properties.city}`, ...properties },
});

const context = "13, Bouches-du-Rhône, Provence-Alpes-Côte d'Azur";
const features = [
  place([5.38, 43.27], {
    type: 'housenumber',
    name: '14 Rue des Mimosas',
    housenumber: '14',
    street: 'Rue des Mimosas',
    postcode: '13008',
    city: 'Marseille',
    context,
  }),
  { type: 'Feature', geometry: null },
  place([55.45, -20.88], {
    type: 'street',
    name: 'Allée des Mimosas',
    postcode: '97400',
    city: 'Saint-Denis',
    context: '974, La Réunion',
  }),
  place([6.34, 43.15], {
    type: 'municipality',
    name: 'Bormes-les-Mimosas',
    postcode: '83230',
    city: 'Bormes',
    context,
  }),
];

const moods = {
  well: (response) => response.end(JSON.stringify({ type: 'FeatureCollection', features })),
  busy: (response) => response.writeHead(429, { 'retry-after': '5' }).end('<h1>Too Many Requests</h1>'),
  broken: (response) => response.writeHead(500).end(),
  garbled: (response) => response.end('<html>'),
  silent: () => {},
};

/** Stands in for the national address service, on loopback. `mood` says how it answers. */
export async function startGeocoder() {
  const state = { mood: 'well', queries: [] };
  const server = createServer((request, response) => {
    state.queries.push(Object.fromEntries(new URL(request.url, state.url).searchParams));
    moods[state.mood](response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    url: `http://127.0.0.1:${server.address().port}/search`,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  });
}
