import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, stat } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Upload } from 'tus-js-client';
import { day, hour } from '#server/platform/clock.ts';
import { callers, createWorld } from '#test/guards/world.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { storedFiles, uploadParts } from '#test/support/files.ts';
import { chunkHeaders, samples, sendChunk, signFor } from '#test/support/media.ts';

const sign = '/api/uploads/supabase/sign';
const film = { ...samples.mp4, bytes: randomBytes(400_000) };

const head = ({ cookie }, url) =>
  fetch(url, { method: 'HEAD', headers: { cookie, 'tus-resumable': '1.0.0' } });
const offsetOf = async (client, url) => Number((await head(client, url)).headers.get('upload-offset'));

async function open(server, client, file = film) {
  const { uploadUrl } = await signFor(client, file);
  return { uploadUrl, url: server.url + uploadUrl };
}

/** The parts of the centre's one upload, end to end. */
async function contentHeld(server, { centerId }) {
  const read = async (id) => buffer(await server.services.storage.read({ centerId, id }));
  return Buffer.concat(await Promise.all((await uploadParts(server, centerId)).map(read)));
}

/** Sends the start of a chunk, and leaves its request open. */
function startChunk(client, url, bytes) {
  const call = request(url, { method: 'PATCH', headers: chunkHeaders(client, 0) });
  call.on('error', () => {}).write(bytes);
  return call;
}

test.for(['is cut', 'stalls'])(
  'an upload that %s halfway resumes where it stopped',
  async (how, { server, given }) => {
    const admin = await given.admin();
    const { url } = await open(server, admin);
    const half = film.bytes.length / 2;

    const first = startChunk(admin, url, film.bytes.subarray(0, half));
    if (how === 'is cut') {
      const folder = join(server.services.config.DATA_DIR, 'files', admin.centerId);
      const written = async () => (await stat(join(folder, (await readdir(folder))[0]))).size;
      await expect.poll(written, { timeout: 30_000 }).toBe(half);
      first.destroy();
    }
    await expect.poll(() => offsetOf(admin, url), { timeout: 30_000 }).toBe(half);

    const offsets = [];
    await new Promise((onSuccess, onError) => {
      const onBeforeRequest = (call) => void offsets.push(call.getHeader('Upload-Offset'));
      new Upload(film.bytes, {
        uploadUrl: url,
        headers: { cookie: admin.cookie },
        chunkSize: 150_000,
        onBeforeRequest,
        onSuccess,
        onError,
      }).start();
    });
    expect(offsets.filter(Boolean).map(Number)).toEqual([half, half + 150_000]);

    if (how === 'stalls') {
      const [late] = await once(first.end('overtaken'), 'response');
      expect(late.resume().statusCode).toBe(409);
    }
    expect((await contentHeld(server, admin)).equals(film.bytes)).toBe(true);
    expect(await storedFiles(server, admin.centerId)).toEqual([]);
    expect(server.logLines.join()).not.toContain('"level":"error"');
  },
);

test('a long chunk is kept in parts, and one of unknown length stops at the declared size', async ({
  server,
  given,
}) => {
  const admin = await given.admin();
  const bytes = randomBytes(9_000_000);
  await succeeded(sendChunk(admin, (await open(server, admin, { ...film, bytes })).url, bytes));
  expect((await uploadParts(server, admin.centerId)).length).toBeGreaterThan(1);

  const { url } = await open(server, admin, { ...film, bytes: 'abc' });
  const [answer] = await once(startChunk(admin, url, 'abcd'), 'response');
  expect([answer.resume().statusCode, await offsetOf(admin, url)]).toEqual([413, 0]);
  expect((await contentHeld(server, admin)).equals(bytes)).toBe(true);
});

test('only its owner sees or adds to an upload, and only from this site', async ({ server, given }) => {
  const world = await createWorld(given);
  const { url } = await open(server, world.parent);
  const statuses = [];
  for (const caller of Object.keys(callers)) {
    statuses.push([
      (await head(world[caller], url)).status,
      (await sendChunk(world[caller], url, 'abc')).status,
    ]);
  }
  expect(statuses).toEqual([401, 204, 404, 404, 404, 404, 404].map((status) => [status, status]));

  const foreign = await sendChunk(world.parent, url, 'abc', {
    offset: 3,
    headers: { origin: 'https://elsewhere.example' },
  });
  expect([foreign.status, foreign.body.code]).toEqual([403, 'cross_site']);
  const { headers } = await head(world.parent, url);
  expect([headers.get('upload-offset'), headers.get('access-control-allow-origin')]).toEqual(['3', null]);
});

test.for([
  [{ contentType: 'text/html' }, 415, 'Fichier non supporté : « a.b »'],
  [{ contentType: 'image/svg+xml' }, 415, 'Format image non supporté : « a.b »'],
  [{ contentType: 'video/x-msvideo' }, 415, 'Format vidéo non supporté : « a.b »'],
  [{ size: 2 ** 30 + 1 }, 413, 'Fichier trop volumineux : « a.b » dépasse 1 Go.'],
])('%j is refused before a byte is sent', async ([fields, status, words], { given }) => {
  const answer = await (await given.admin()).post(sign, { filename: 'a.b', ...fields });
  expect([answer.status, answer.body.error]).toEqual([status, expect.stringContaining(words)]);
});

test('a chunk that is out of place, or too long, is refused and adds nothing', async ({ server, given }) => {
  const admin = await given.admin();
  const { url } = await open(server, admin, {
    name: 'a.webm',
    type: 'video/webm;codecs=vp9',
    bytes: 'abcdef',
  });
  await succeeded(sendChunk(admin, url, 'abc'));
  const refusals = [
    await sendChunk(admin, url, 'abc'),
    await sendChunk(admin, url, 'defg', { offset: 3 }),
    await sendChunk(admin, url, 'def', { offset: 'three' }),
    await sendChunk(admin, url, 'def', { offset: 3, headers: { 'content-type': 'text/plain' } }),
  ];
  expect(refusals.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '409 wrong_offset',
    '413 file_too_large',
    '400 malformed',
    '415 wrong_type',
  ]);
  expect(await offsetOf(admin, url)).toBe(3);
});

test('the size can be given with the first chunk, and the demo takes small files only', async ({
  server,
  given,
}) => {
  const visitor = await given.admin();
  await server.markAsDemo(visitor);
  const tooLarge = 'Fichier trop volumineux : « a.mp4 » dépasse 2 Mo, la limite de la démo.';
  expect((await visitor.post(sign, { filename: 'a.mp4', size: 3e6 })).body.error).toBe(tooLarge);

  const url = server.url + (await succeeded(visitor.post(sign, { filename: 'a.mp4' }))).uploadUrl;
  const declaring = (length) => sendChunk(visitor, url, 'abc', { headers: { 'upload-length': length } });
  expect((await declaring('3000000')).body.error).toBe(tooLarge);
  expect((await sendChunk(visitor, url, Buffer.alloc(3e6))).body.error).toBe(tooLarge);
  await succeeded(declaring('6'));
  expect((await head(visitor, url)).headers.get('upload-length')).toBe('6');
});

test('a cancelled upload is gone at once, and an abandoned one after a day', async ({
  server,
  given,
  clock,
}) => {
  // The sweep of the store goes by the dates of files.
  clock.set(new Date());
  const admin = await given.admin();
  const cancelled = await open(server, admin);
  const abandoned = await open(server, admin);
  for (const { url } of [cancelled, abandoned]) await succeeded(sendChunk(admin, url, 'abc'));
  await succeeded(admin.delete(cancelled.uploadUrl));
  expect([await storedFiles(server, admin.centerId), (await head(admin, cancelled.url)).status]).toEqual([
    [],
    404,
  ]);

  clock.advance(day - hour);
  await runSchedule(server, 'uploads.sweep');
  await runSchedule(server, 'files.sweep');
  expect(String(await contentHeld(server, admin))).toBe('abc');
  clock.advance(2 * hour);
  await runSchedule(server, 'uploads.sweep');
  expect([await storedFiles(server, admin.centerId), (await head(admin, abandoned.url)).status]).toEqual([
    [],
    404,
  ]);
});

test('an account has twelve open uploads at most, and idle ones make room', async ({
  server,
  given,
  clock,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const oldest = await open(server, admin);
  clock.advance(hour / 2);
  for (let count = 1; count < 12; count += 1) await signFor(admin, film);
  const { status, body } = await admin.post(sign, {});
  expect([status, body.code]).toEqual([429, 'too_many_uploads']);
  expect((await nanny.post(sign, {})).status).toBe(200);

  clock.advance(hour - 1000);
  expect([(await admin.post(sign, {})).status, (await head(admin, oldest.url)).status]).toEqual([200, 404]);
  expect((await admin.post(sign, {})).status).toBe(429);
});

test('chunks do not use up the limit on ordinary calls, and have their own', async ({ serverWith }) => {
  const server = await serverWith({ RATE_LIMIT: '2' });
  const admin = await server.given.admin();
  const { url } = await open(server, admin);
  for (let offset = 0; offset < 20; offset += 1) await succeeded(sendChunk(admin, url, 'a', { offset }));
  expect((await sendChunk(admin, url, 'a', { offset: 20 })).status).toBe(429);
  expect((await admin.get('/api/children')).status).toBe(200);
});
