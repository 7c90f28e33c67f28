import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { startS3 } from '#test/support/s3.ts';
import { findRclone } from '../../../../scripts/steps/find-programs.js';
import { parseConfig } from '../config/config.ts';
import { folderShelf } from './folder.ts';
import { openBucket, openStorage, storageOn } from './open.ts';

async function inFolder() {
  const { path, remove } = await temporaryFolder();
  onTestFinished(remove);
  return { DATA_DIR: path };
}
const inBucket = async () => ({ ...(await startS3()).settings, S3_PREFIX: 'a/b/' });
const stores = [['a folder', inFolder], ...(findRclone() ? [['S3', inBucket]] : [])];

test.for(stores)('%s keeps whole files or nothing, and reads them by range', async ([, settings]) => {
  const config = parseConfig(await settings());
  const storage = storageOn(config.S3_BUCKET ? await openBucket(config, 'S3') : folderShelf(config.DATA_DIR));
  const centerId = randomUUID();
  const [small, large, broken] = [1, 2, 3].map(() => ({ centerId, id: randomUUID() }));
  const listed = async () => (await Readable.from(storage.list(centerId)).toArray()).map(({ id }) => id);
  expect([await storage.centerIds(), await listed(), await storage.read(small)]).toEqual([[], [], undefined]);

  // Past 5 MB, S3 takes a file in parts.
  const bytes = randomBytes(11_000_000);
  await storage.write(small, Readable.from(Buffer.from('abc')));
  await storage.write(large, Readable.from(bytes));
  for (const length of [10, bytes.length]) {
    const cut = new Error('Cut');
    async function* content() {
      yield bytes.subarray(0, length);
      throw cut;
    }
    await expect(storage.write(broken, content())).rejects.toBe(cut);
  }

  expect((await buffer(await storage.read(large))).equals(bytes)).toBe(true);
  expect(String(await buffer(await storage.read(small, { start: 1, end: 2 })))).toBe('bc');
  expect(await storage.centerIds()).toEqual([centerId]);
  expect((await listed()).toSorted()).toEqual([small.id, large.id].toSorted());
  for (const key of [large, large, broken]) await storage.remove(key);
  expect(await listed()).toEqual([small.id]);
});

test.runIf(findRclone())('a wrong bucket or key, or a store that is down, stops the start', async () => {
  const { settings, stop } = await startS3();
  const open = (changes) => openStorage(parseConfig({ ...settings, ...changes }));
  await expect(open({ S3_BUCKET: 'other' })).rejects.toThrow('(NoSuchBucket). Check the S3_* settings');
  await expect(open({ S3_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('SignatureDoesNotMatch');
  await stop();
  await expect(open({})).rejects.toThrow('ECONNREFUSED');
});

test.runIf(findRclone())('a download whose connection is dropped while it pauses goes on', async () => {
  const { settings } = await startS3();
  const links = [];
  const relay = createServer((near) => {
    links.push(near);
    pipeline(near, connect(new URL(settings.S3_ENDPOINT).port, '127.0.0.1'), near, () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => relay.close());
  const shelf = await openBucket(
    parseConfig({ ...settings, S3_ENDPOINT: `http://127.0.0.1:${relay.address().port}` }),
    'S3',
  );
  const bytes = randomBytes(30_000_000);
  await shelf.write('film', Readable.from(bytes));

  const download = await shelf.read('film');
  await once(download, 'readable');
  for (const link of links.splice(0)) link.resetAndDestroy();
  expect((await buffer(download)).equals(bytes)).toBe(true);
  expect(links).not.toEqual([]);
});
