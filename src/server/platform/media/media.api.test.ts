import { once } from 'node:events';
import { request } from 'node:http';
import { crc32 } from 'node:zlib';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import sharp from 'sharp';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { storedFiles, uploadParts } from '#test/support/files.ts';
import { mediaForm, samples, sendChunk, signFor, uploaded, waitingFiles } from '#test/support/media.ts';

const noChild = { noChild: true };
const post = (client, files, fields) => client.post('/api/feed', mediaForm(files, { ...noChild, ...fields }));
const postUpload = (client, path, fields = noChild) =>
  client.post('/api/feed', { storagePaths: [path], ...fields });

const named = (name, bytes) => ({ name, type: 'image/jpeg', bytes: Buffer.from(bytes) });
const cut = ({ name, type, bytes }, share = 0.9) => ({
  name,
  type,
  bytes: bytes.subarray(0, bytes.length * share),
});
const blank = (width, height, channels = 3) =>
  sharp({ create: { width, height, channels, background: '#f008' } });
const videoIn = (bytes) => new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });

/** Gives a function that lists what has been left since: files in the store, and originals. */
async function watchLeftovers(server, { centerId }) {
  const before = await waitingFiles(server);
  return async () => [
    ...(await storedFiles(server, centerId)),
    ...(await uploadParts(server, centerId)),
    ...(await waitingFiles(server)).filter((name) => !before.includes(name)),
  ];
}

/** The sample, with a header that says 30,000 × 30,000. */
function hugePng() {
  const bytes = Buffer.from(samples.png.bytes);
  bytes.writeUInt32BE(30_000, 16);
  bytes.writeUInt32BE(30_000, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return named('huge.png', bytes);
}

async function packetsOf(track) {
  const packets = [];
  for await (const { data, type, timestamp } of new EncodedPacketSink(track).packets()) {
    packets.push([crc32(data), type, Math.round(timestamp * 100)]);
  }
  return packets;
}

test('photos are served upright and without metadata, and a GIF stays animated', async ({
  server,
  given,
}) => {
  const admin = await given.admin();
  const leftovers = await watchLeftovers(server, admin);
  const files = [samples.jpeg, samples.png, samples.webp, samples.gif, samples.heic];
  const { medias } = await succeeded(post(admin, files));
  expect(medias.map(({ width, height }) => `${width}×${height}`)).toEqual([
    '64×96',
    '96×64',
    '96×64',
    '96×64',
    '96×64',
  ]);

  for (const [index, { url, thumbnailUrl }] of medias.entries()) {
    expect(files[index].bytes.includes('Hidden-Town')).toBe(true);
    for (const address of [url, thumbnailUrl]) {
      const { bytes } = await admin.get(address);
      const { exif, xmp, iptc, orientation, comments, pages = 1 } = await sharp(bytes).metadata();
      expect([exif, xmp, iptc, orientation, comments].filter(Boolean)).toEqual([]);
      expect(bytes.includes('Hidden-Town')).toBe(false);
      expect(pages).toBe(files[index] === samples.gif ? 3 : 1);
    }
  }

  async function topRightColour({ url }) {
    const { data, info } = await sharp((await admin.get(url)).bytes)
      .raw()
      .toBuffer({ resolveWithObject: true });
    const [red, , blue] = data.subarray((info.width - 1) * info.channels);
    return red > blue ? 'red' : 'blue';
  }
  expect([await topRightColour(medias[0]), await topRightColour(medias[4])]).toEqual(['red', 'blue']);
  expect(await leftovers()).toHaveLength(files.length * 2);
});

test('a large photo is reduced, transparency is kept, and other raster types pass', async ({ given }) => {
  const admin = await given.admin();
  const images = [
    blank(3000, 1500).jpeg(),
    blank(20, 20, 4).png(),
    blank(20, 20).tiff(),
    blank(20, 20).avif(),
  ];
  const files = await Promise.all(images.map(async (image) => named('photo', await image.toBuffer())));
  const { medias } = await succeeded(post(admin, files));
  expect(medias).toMatchObject([
    { width: 2048, height: 1024 },
    { type: 'image/webp' },
    { width: 20 },
    { width: 20 },
  ]);
  expect(await sharp((await admin.get(medias[0].thumbnailUrl)).bytes).metadata()).toMatchObject({
    width: 640,
  });
  expect(await sharp((await admin.get(medias[1].url)).bytes).metadata()).toMatchObject({ hasAlpha: true });
});

test.for([
  ['mp4', { type: 'video/mp4', width: 96, height: 64 }, 'moov'],
  ['webm', { type: 'video/webm', width: 96, height: 64 }, Buffer.from('1c53bb6b', 'hex')],
  ['mov', { type: 'video/mp4', width: 64, height: 96 }, 'moov'],
])(
  'a %s video keeps its picture, sound and rotation, and nothing else',
  async ([format, facts, index], { server, given }) => {
    const [admin, sample] = [await given.admin(), samples[format]];
    const leftovers = await watchLeftovers(server, admin);
    const { medias } = await succeeded(postUpload(admin, await uploaded(server, admin, sample)));
    expect(medias).toMatchObject([{ kind: 'video', thumbnailUrl: null, ...facts }]);
    expect(await leftovers()).toHaveLength(1);

    const { bytes } = await admin.get(medias[0].url);
    expect(sample.bytes.toString('latin1')).toMatch(/48\.858/);
    expect(bytes.toString('latin1')).not.toMatch(/Hidden-Town|48\.858|loci|©xyz|ISO6709|tx3g/i);
    expect(bytes.includes(index)).toBe(true);

    const [sent, served] = [await videoIn(sample.bytes).getTracks(), await videoIn(bytes).getTracks()];
    expect(served.map(({ type }) => type)).toEqual(['video', 'audio']);
    expect(await served[0].getRotation()).toBe(await sent[0].getRotation());
    for (const track of [0, 1]) expect(await packetsOf(served[track])).toEqual(await packetsOf(sent[track]));
    const part = await admin.get(medias[0].url, { range: 'bytes=100-199' });
    expect([part.status, part.bytes]).toEqual([206, bytes.subarray(100, 200)]);
  },
);

const notMedia = "Fichier non supporté : « {name} » n'est ni une photo ni une vidéo.";
const damagedImage = 'Format image non supporté : « {name} » est incomplet ou endommagé.';
const damagedVideo = 'Format vidéo non supporté : « {name} » est incomplet ou endommagé.';

test.for(
  [
    [named('page.jpg', `<!doctype html><script>alert(1)</script>${' '.repeat(200_000)}`), 415, notMedia],
    [named('dessin é.jpg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 415, notMedia],
    [named('old.jpg', 'BM'.padEnd(100, '\0')), 415, 'Format image non supporté : « {name} » doit être'],
    [named('old.mp4', 'RIFF\0\0\0\0AVI LIST'), 415, 'Format vidéo non supporté : « {name} » doit être'],
    [hugePng(), 413, 'Fichier trop volumineux : « {name} » dépasse 120 mégapixels.'],
    ...['jpeg', 'png', 'webp', 'gif', 'heic'].map((format) => [
      cut(samples[format], 0.97),
      422,
      damagedImage,
    ]),
    ...['mp4', 'webm', 'mov'].map((format) => [cut(samples[format], 0.97), 422, damagedVideo]),
  ].map(([file, ...rest]) => [file.name, file, ...rest]),
)(
  'an unusable %s is refused on both paths, and leaves nothing behind',
  async ([name, file, status, words], { server, given }) => {
    const admin = await given.admin();
    const leftovers = await watchLeftovers(server, admin);
    const refused = { status, body: { error: expect.stringContaining(words.replace('{name}', name)) } };
    expect(await post(admin, [samples.png, file, samples.webp])).toMatchObject(refused);
    expect(await postUpload(admin, await uploaded(server, admin, file))).toMatchObject(refused);
    expect([await leftovers(), (await admin.read('/api/feed')).posts]).toEqual([[], []]);
  },
);

test('a seventh file, or an empty one, is refused with all the others', async ({ server, given }) => {
  const admin = await given.admin();
  const leftovers = await watchLeftovers(server, admin);
  expect((await post(admin, Array(7).fill(samples.png))).body.error).toBe(
    "Trop d'images : le maximum est de 6.",
  );
  expect((await post(admin, [samples.png, named('a.jpg', '')])).body.error).toBe(
    'Fichier non supporté : « a.jpg » est vide.',
  );
  expect(await leftovers()).toEqual([]);
});

test('the demo takes small files only', async ({ server, given }) => {
  const visitor = await given.admin();
  await server.markAsDemo(visitor);
  const { status, body } = await post(visitor, [named('big.jpg', Buffer.concat([samples.jpeg.bytes], 3e6))]);
  expect([status, body.error]).toEqual([
    413,
    'Fichier trop volumineux : « big.jpg » dépasse 2 Mo, la limite de la démo.',
  ]);
});

test('the longest text arrives whole, in any script, even after the files', async ({ given }) => {
  const admin = await given.admin();
  const text = `${'語語語\n'.repeat(2499)}語語語語`;
  const form = mediaForm([samples.png], noChild);
  form.append('text', text);
  expect((await succeeded(admin.post('/api/feed', form))).text).toBe(text);
  expect(await post(admin, [], { text: text.repeat(2) })).toMatchObject({
    status: 400,
    body: { fields: { text: expect.any(String) } },
  });
});

test('a form that is cut on its way leaves nothing behind', async ({ server, given }) => {
  const admin = await given.admin();
  const leftovers = await watchLeftovers(server, admin);
  const form = new Response(mediaForm([samples.png, samples.gif], noChild));
  const headers = { cookie: admin.cookie, 'content-type': form.headers.get('content-type') };
  const call = request(`${server.url}/api/feed`, { method: 'POST', headers });
  call.write(Buffer.from(await form.arrayBuffer()).subarray(0, -500));
  await expect.poll(leftovers, { timeout: 30_000 }).toHaveLength(2);
  await once(call.destroy(), 'error');
  await expect.poll(leftovers, { timeout: 30_000 }).toEqual([]);
  expect(server.logLines.join()).not.toContain('"level":"error"');
});

test('an upload is taken once it is finished, by its owner, and once only', async ({ server, given }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const leftovers = await watchLeftovers(server, admin);
  const { bytes } = samples.png;
  const { storagePath, uploadUrl } = await signFor(admin, samples.png);
  await succeeded(sendChunk(admin, server.url + uploadUrl, bytes.subarray(0, 100)));
  expect((await postUpload(admin, storagePath)).body.code).toBe('upload_unfinished');
  await succeeded(sendChunk(admin, server.url + uploadUrl, bytes.subarray(100), { offset: 100 }));

  expect((await postUpload(nanny, storagePath)).status).toBe(404);
  expect((await postUpload(admin, 'feed/../database')).status).toBe(404);
  const answers = await Promise.all([1, 2, 3].map(() => postUpload(admin, storagePath)));
  expect(answers.map(({ status }) => status).filter((status) => ![404, 409].includes(status))).toEqual([201]);
  expect((await postUpload(admin, storagePath)).status).toBe(404);
  expect(await leftovers()).toHaveLength(2);
});

test('a good upload need not be sent again when its post is refused', async ({ server, given }) => {
  const admin = await given.admin();
  const [good, bad] = [
    await uploaded(server, admin, samples.png),
    await uploaded(server, admin, cut(samples.png)),
  ];
  expect((await admin.post('/api/feed', { storagePaths: [good, bad], ...noChild })).status).toBe(422);
  expect(await storedFiles(server, admin.centerId)).toEqual([]);
  expect((await postUpload(admin, good)).status).toBe(201);
});

test('the OpenAPI document offers a post as JSON or as a form', async ({ given }) => {
  const { paths } = await given.visitor().read('/api/openapi.json');
  const { content } = paths['/api/feed'].post.requestBody;
  expect(content['application/json'].schema.properties).not.toHaveProperty('images');
  expect(content['multipart/form-data'].schema.properties).toMatchObject({
    text: { type: 'string' },
    images: { type: 'array' },
  });
});
