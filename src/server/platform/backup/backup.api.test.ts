import { randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import { onTestFinished } from 'vitest';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { formWith, samplePdf, storedFiles } from '#test/support/files.ts';
import { appliedMigrations, knownMigrations } from '../db/migrate.ts';
import { writeArchive } from './archive.ts';
import { backUp } from './backup.ts';
import { replaceRows } from './load.ts';
import { openVerified } from './verify.ts';

const quiet = () => {};

async function newPath() {
  const folder = await temporaryFolder();
  onTestFinished(folder.remove);
  return join(folder.path, 'backup.zip');
}

const textOf = (text) => Readable.from(Buffer.from(text));

function archiveOf(path, rows, manifest) {
  return writeArchive(path, async (add) => {
    const whole = {
      format: 1,
      version: '0.1.0',
      createdAt: '2026-12-01T00:00:00.000Z',
      migrations: [knownMigrations()[0].hash],
      rows: { ...(await add('rows.txt', textOf(rows.join('\n')), true)), count: rows.length },
      files: [],
      ...manifest,
    };
    await add('manifest.json', textOf(JSON.stringify(whole)), true);
  });
}

test('a file that is replaced during a backup is saved with the rows that name it', async ({
  serverWith,
}) => {
  const server = await serverWith({});
  const [admin, child, path] = [await server.given.admin(), await server.given.child(), await newPath()];
  const upload = () =>
    succeeded(admin.post(`/api/children/${child.id}/prescription`, formWith('prescription', samplePdf)));
  await upload();

  let replacements = 2;
  const { storage } = server.services;
  async function read(key) {
    if (replacements-- > 0) await upload().then(server.finishJobs);
    return storage.read(key);
  }
  const lines = [];
  await backUp({ ...server.services, storage: { ...storage, read } }, path, (line) => lines.push(line));

  const { archive, manifest } = await openVerified(path, quiet);
  archive.close();
  expect(manifest.files.map(({ id }) => id)).toEqual(await storedFiles(server, admin.centerId));
  expect(lines.join()).not.toContain('Warning');
  await expect(backUp(server.services, path, quiet)).rejects.toThrow('already exists');

  const content = await storage.read({ centerId: admin.centerId, id: manifest.files[0].id });
  const watched = { ...server.services, storage: { ...storage, read: async () => content } };
  await expect(backUp(watched, join(path, 'inside'), quiet)).rejects.toThrow('ENOTDIR');
  await expect.poll(() => content.destroyed).toBe(true);
});

test('a backup made at the first migration is migrated as it is restored', async ({ server }) => {
  const [path, name] = [await newPath(), randomUUID()];
  await archiveOf(path, [`secrets\t${JSON.stringify({ name, value: 'kept' })}`]);
  const { archive, manifest } = await openVerified(path, quiet);
  onTestFinished(archive.close);

  const rolledBack = server.services.database.inDirectory(async (tx) => {
    await replaceRows(tx, manifest, () => archive.open('rows.txt'), quiet);
    expect(await appliedMigrations(tx)).toHaveLength(knownMigrations().length);
    expect((await tx.execute(sql`select * from secrets`)).rows).toEqual([{ name, value: 'kept' }]);
    throw new Error('All as expected');
  });
  await expect(rolledBack).rejects.toThrow('All as expected');
});

test.for([
  ['of a later format', (path) => archiveOf(path, [], { format: 2 }), 'Upgrade first'],
  ['of a later schema', (path) => archiveOf(path, [], { migrations: Array(999).fill('x') }), 'Upgrade first'],
  ['of another schema', (path) => archiveOf(path, [], { migrations: ['x'] }), 'not those of Frimousse'],
  ['that is not there', quiet, 'cannot be read (ENOENT)'],
  ['that is no zip', (path) => writeFile(path, 'Bonjour'), 'is damaged, or is not a backup'],
  ['with no manifest', (path) => writeArchive(path, (add) => add('a', textOf('a'), true)), 'json is missing'],
  [
    'that is cut short',
    (path) => archiveOf(path, []).then(async () => writeFile(path, (await readFile(path)).subarray(0, -30))),
    'is damaged',
  ],
])('an archive %s is refused', async ([, make, message]) => {
  const path = await newPath();
  await make(path);
  await expect(openVerified(path, quiet)).rejects.toThrow(message);
});
