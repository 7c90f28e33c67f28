import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { expect, inject, test } from 'vitest';
import { createClient, succeeded } from '#test/support/client.ts';
import { frimousse } from '#test/support/command.ts';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { formWith, samplePdf } from '#test/support/files.ts';
import { newDatabase, querySql } from '#test/support/postgres.ts';
import { folder, start } from '#test/support/processes.ts';
import { startS3 } from '#test/support/s3.ts';
import { findRclone } from '../../scripts/steps/find-programs.js';

const postgres = inject('postgresUrl');
const run = (words, settings) => frimousse(words, settings).ended;
const refusal = (text) => ({ code: 1, stderr: expect.stringContaining(text) });
const done = (pattern) => ({ code: 0, stderr: '', stdout: expect.stringMatching(pattern) });

/** As a superuser, whom no policy binds, so it owes nothing to the way that a backup reads. */
const everyRow = `select tablename, query_to_xml(format('select t::text from %I t order by t::text collate "C"', tablename),
  true, true, '')::text as rows from pg_tables where schemaname = 'public' order by tablename collate "C"`;
const sameSpelling = ["set time zone 'UTC'", "set datestyle to 'ISO, YMD'"];

async function rowsOfEmbedded(dataFolder) {
  const database = await PGlite.create(join(dataFolder, 'database'), { extensions: { btree_gist } });
  const results = await database.exec([...sameSpelling, everyRow].join(';'));
  await database.close();
  return results.at(-1).rows;
}

async function filesIn(dataFolder) {
  const entries = await readdir(join(dataFolder, 'files'), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const read = async (path) => [relative(dataFolder, path), await readFile(path, 'base64')];
  return Object.fromEntries(await Promise.all(paths.map(read)));
}

async function childWithPrescription(given) {
  const [admin, child] = [
    await given.admin(),
    await given.child({ name: 'Zoé "Nguyễn"\\', allergies: 'Œuf\u2028Lait' }),
  ];
  const path = `/api/children/${child.id}/prescription`;
  const { url } = await succeeded(admin.post(path, formWith('prescription', samplePdf)));
  return { admin, child, url };
}

test('a backup of a running server brings back its moment, and a damaged one changes nothing', async () => {
  const [DATA_DIR, shelf] = [await folder(), await folder(temporaryFolder)];
  const [sound, damaged] = [join(shelf, 'sound.zip'), join(shelf, 'damaged.zip')];
  const first = await start({ DATA_DIR });
  const { admin, child, url } = await childWithPrescription(first.given);

  const backup = frimousse(['backup', 'sound.zip'], { DATA_DIR }, shelf);
  expect(await backup.ended).toEqual(done(/Files: 1 of 1\nCentres: 1 of 1\nSaved \d+ rows and 1 files/));
  await succeeded(admin.delete(`/api/children/${child.id}/prescription`));
  await first.given.child({ name: 'After the backup' });
  expect(await run(['restore', sound, '--force'], { DATA_DIR })).toMatchObject(refusal('Another Frimousse'));
  await first.stop();

  const bytes = await readFile(sound);
  await writeFile(damaged, bytes.with(bytes.indexOf('%PDF') + 20, 0));
  expect(await run(['restore', damaged, '--force'], { DATA_DIR })).toMatchObject(refusal('its checksum'));
  expect(await run(['restore', sound], { DATA_DIR })).toMatchObject(refusal('holds 1 centre. Add --force'));
  expect(JSON.stringify(await rowsOfEmbedded(DATA_DIR))).toContain('After the backup');

  expect(await run(['restore', '--force', sound], { DATA_DIR })).toEqual(done(/Rows: .*\nRestored/s));
  const again = createClient((await start({ DATA_DIR })).url, { cookie: admin.cookie });
  expect((await again.read('/api/children')).map(({ name }) => name)).toEqual([child.name]);
  expect((await again.get(url)).bytes).toEqual(samplePdf);
}, 180_000);

if (postgres) {
  test('an embedded installation moves to PostgreSQL and S3 with every row and file equal', async () => {
    const [from, DATA_DIR] = [await folder(), await folder(temporaryFolder)];
    const archive = join(DATA_DIR, 'backup.zip');
    const embedded = await start({ DATA_DIR: from, DEMO: 'on' });
    await succeeded(embedded.given.visitor().post('/api/demo/enter', { role: 'director' }));
    const { admin } = await childWithPrescription(embedded.given);
    await embedded.stop();
    expect(await run(['backup', archive], { DATA_DIR: from })).toEqual(done(/Saved \d{4,} rows/));

    const s3 = findRclone() ? await startS3() : undefined;
    const target = {
      ...s3?.settings,
      S3_PREFIX: 'files',
      DATA_DIR,
      DATABASE_URL: await newDatabase(postgres),
    };
    expect(await run(['restore', archive], target)).toEqual(done(/Restored/));
    const asSuperuser = Object.assign(new URL(target.DATABASE_URL), { username: 'postgres' }).href;
    expect(await querySql(asSuperuser, ...sameSpelling, everyRow)).toEqual(await rowsOfEmbedded(from));
    const stored = Object.entries(await filesIn(s3?.bucketFolder ?? DATA_DIR));
    expect(Object.fromEntries(stored.filter(([name]) => !name.includes('installations/')))).toEqual(
      await filesIn(from),
    );

    const moved = createClient((await start(target)).url, { cookie: admin.cookie });
    const before = await moved.read('/api/audit-trail');
    await succeeded(moved.post('/api/feed', { text: 'Numbered after the rows that were restored' }));
    expect((await moved.read('/api/audit-trail')).events.slice(1)).toEqual(before.events);
    expect(await run(['restore', archive, '--force'], target)).toMatchObject(refusal('Stop every instance'));

    const fileCount = Object.keys(await filesIn(from)).length;
    expect(await run(['backup', `${archive}.2`], target)).toEqual(done(new RegExp(`and ${fileCount} files`)));
    const withoutFiles = { DATA_DIR: await folder(temporaryFolder), DATABASE_URL: target.DATABASE_URL };
    expect(await run(['backup', `${archive}.3`], withoutFiles)).toMatchObject(refusal('is incomplete'));
  }, 180_000);
}
