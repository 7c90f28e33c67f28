import { randomUUID } from 'node:crypto';
import { stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { formWith, samplePdf, storedFiles } from '#test/support/files.ts';
import { after, day, hour } from '../clock.ts';

async function centerWithFile(given, server) {
  const [admin, child] = [await given.admin(), await given.child()];
  const { url } = await succeeded(
    admin.post(`/api/children/${child.id}/prescription`, formWith('prescription', samplePdf)),
  );
  const [id] = await storedFiles(server, admin.centerId);
  return { admin, url, id, folder: join(server.services.config.DATA_DIR, 'files', admin.centerId) };
}

function age(server, path, milliseconds) {
  const then = after(server.clock.now(), -milliseconds);
  return utimes(path, then, then);
}

test('files are closed to the machine’s other users, and named by ids alone', async ({ given, server }) => {
  const { admin, folder, id } = await centerWithFile(given, server);
  expect([(await stat(folder)).mode & 0o777, (await stat(join(folder, id))).mode & 0o777]).toEqual([
    0o700, 0o600,
  ]);
  await expect(server.services.storage.read({ centerId: admin.centerId, id: '..' })).rejects.toThrow(
    'ids alone',
  );
});

test('the sweep removes what no row names, once no upload can be waiting for it', async ({
  given,
  server,
}) => {
  const { admin, folder, id } = await centerWithFile(given, server);
  const recent = randomUUID();
  await age(server, join(folder, id), day);
  for (const [name, elapsed] of [
    [recent, hour],
    [randomUUID(), day],
    [`${randomUUID()}.part`, day],
  ]) {
    await writeFile(join(folder, name), 'left over');
    await age(server, join(folder, name), elapsed);
  }

  await runSchedule(server, 'files.sweep');
  expect((await storedFiles(server, admin.centerId)).toSorted()).toEqual([id, recent].toSorted());
});

test('the sweep spares the files of a centre that the database does not know', async ({ given, server }) => {
  const { admin, folder, id } = await centerWithFile(given, server);
  await age(server, join(folder, id), day);
  await server.query(admin.centerId, sql`delete from centers`);

  await runSchedule(server, 'files.sweep');
  expect(await storedFiles(server, admin.centerId)).toEqual([id]);
});

test('a file that has gone from the store is a 404, and is logged', async ({ given, server }) => {
  const { admin, url, id } = await centerWithFile(given, server);
  await server.services.storage.remove({ centerId: admin.centerId, id });
  expect((await admin.get(url)).status).toBe(404);
  expect(server.logLines.join()).toContain('stored file missing');
});
