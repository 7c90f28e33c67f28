import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { lockFolder } from './folder-lock.ts';

test.each([
  ['short', 'data'],
  ['too long for a socket', 'x'.repeat(150)],
])('of many that want a folder whose path is %s, never more than one holds it', async (_, name) => {
  const { path, remove } = await temporaryFolder();
  onTestFinished(remove);
  const folder = join(path, name);

  const held = (await Promise.all([1, 2, 3, 4, 5].map(() => lockFolder(folder)))).filter(Boolean);
  expect(held.length).toBeLessThanOrEqual(1);
  const holder = held[0] ?? (await lockFolder(folder));
  expect(await lockFolder(folder)).toBeUndefined();

  await holder.release();
  const next = await lockFolder(folder);
  expect(next).toBeDefined();
  await next.release();
});
