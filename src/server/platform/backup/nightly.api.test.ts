import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { formWith, samplePdf, storedFiles } from '#test/support/files.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { startS3 } from '#test/support/s3.ts';
import { startTestServer } from '#test/support/server.ts';
import { findRclone } from '../../../../scripts/steps/find-programs.js';

async function withPrescription({ given }) {
  const [admin, child] = [await given.admin(), await given.child()];
  const path = `/api/children/${child.id}/prescription`;
  await succeeded(admin.post(path, formWith('prescription', samplePdf)));
  return { admin, path };
}

async function night(server, day) {
  server.clock.set(`2026-12-${day}T01:10:00Z`);
  await runSchedule(server, 'backup.nightly');
}

test('seven nights share one copy of each file, and each restores', async ({ serverWith }) => {
  const server = await serverWith({});
  const { admin } = await withPrescription(server);
  const [fileId] = await storedFiles(server, admin.centerId);
  const folder = join(server.services.config.DATA_DIR, 'backups');
  await mkdir(folder);
  for (const name of ['mine.zip', 'nightly-2026-12-01.zip.partial']) await writeFile(join(folder, name), '');

  const writtenAt = async () => (await stat(join(folder, 'files', admin.centerId, fileId))).mtimeMs;
  await night(server, 16);
  const first = await writtenAt();
  for (let day = 17; day <= 23; day++) await night(server, day);
  const nights = [17, 18, 19, 20, 21, 22, 23].flatMap((day) =>
    ['json', 'zip'].map((end) => `nightly-2026-12-${day}.${end}`),
  );
  expect([await readdir(folder), await writtenAt()]).toEqual([['files', 'mine.zip', ...nights], first]);

  const restored = await startTestServer({}, join(folder, 'nightly-2026-12-17.zip'));
  const found = [
    await storedFiles(restored, admin.centerId),
    await createClient(restored.url, { cookie: admin.cookie }).read('/api/children'),
  ];
  await restored.stop();
  expect(found).toMatchObject([[fileId], [{}]]);
}, 60_000);

test('nights that were cut short never push out the last whole one', async ({ serverWith }) => {
  const server = await serverWith({ LOG_LEVEL: 'silent' });
  const { admin } = await withPrescription(server);
  const folder = join(server.services.config.DATA_DIR, 'backups');
  await night(server, 16);
  for (let day = 17; day <= 23; day++) await writeFile(join(folder, `nightly-2026-12-${day}.zip`), '');
  await mkdir(join(folder, 'nightly-2026-12-24.zip', 'in the way'), { recursive: true });
  await night(server, 24);

  expect(await readdir(folder)).toContain('nightly-2026-12-16.zip');
  expect(await readdir(join(folder, 'files', admin.centerId))).toHaveLength(1);
});

test('a backup that fails tells the operator once, and is tried again', async ({ serverWith }) => {
  const server = await serverWith({ LOG_LEVEL: 'silent' });
  const admin = await server.given.admin();
  const folder = join(server.services.config.DATA_DIR, 'backups');
  await writeFile(folder, 'in the way');
  for (const day of [16, 16]) await night(server, day);
  server.clock.set('2026-12-17T10:00:00Z');
  await runSchedule(server, 'system.watch');

  const { items } = await admin.read('/api/notifications');
  expect(items.map(({ title }) => title)).toEqual([
    'Aucune sauvegarde récente',
    'La sauvegarde de cette nuit a échoué',
  ]);
  expect(server.services.troubles.has('backup')).toBe(true);
  await rm(folder);
  await night(server, 17);
  expect(server.services.troubles.has('backup')).toBe(false);
});

test('a mail to the operator that fails is tried again the next hour, and goes once', async ({
  server,
  given,
  mailServer,
  mailTo,
}) => {
  const OPERATOR_EMAIL = uniqueEmail();
  await given.admin();
  server.set({ OPERATOR_EMAIL });
  for (const [hour, isDown] of [
    [10, true],
    [11, false],
    [12, false],
  ]) {
    mailServer.isDown = isDown;
    server.clock.set(`2040-01-01T${hour}:00:00Z`);
    await runSchedule(server, 'system.watch');
  }
  expect((await mailTo(OPERATOR_EMAIL)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('no recent backup'),
  ]);
});

test.runIf(findRclone())(
  'backups can go to a bucket, and a copy that shares the store removes nothing',
  async ({ serverWith }) => {
    const { settings, bucketFolder } = await startS3();
    const backups = Object.entries({ ...settings, S3_PREFIX: 'nights' }).map(([name, value]) => [
      `BACKUP_${name}`,
      value,
    ]);
    const live = await serverWith({ ...settings, ...Object.fromEntries(backups) });
    const { admin } = await withPrescription(live);
    await night(live, 16);
    expect(await readdir(join(bucketFolder, 'nights'))).toEqual([
      'files',
      'nightly-2026-12-16.json',
      'nightly-2026-12-16.zip',
    ]);

    const copy = await serverWith({ ...settings, LOG_LEVEL: 'silent' });
    const [id] = await readdir(join(bucketFolder, admin.centerId));
    copy.clock.set('2030-01-01T00:00:00Z');
    await runSchedule(copy, 'files.sweep');
    await copy.services.storage.remove({ centerId: admin.centerId, id });
    expect(await readdir(join(bucketFolder, admin.centerId))).toEqual([id]);

    expect([await live.services.storage.claim(), await live.services.storage.isShared()]).toEqual([1, false]);
  },
  60_000,
);
