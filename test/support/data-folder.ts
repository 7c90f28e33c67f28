import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/steps/run.js';
import { digestOf } from '../../scripts/steps/stamp.js';

const inputs = ['migrations', 'package-lock.json', 'src/server/platform/db', 'src/server/platform/jobs'];
export const template = join(root, '.cache', 'databases', digestOf(inputs).slice(0, 16));

export async function temporaryFolder() {
  const path = await mkdtemp(join(tmpdir(), 'frimousse-'));
  return { path, remove: () => rm(path, { recursive: true, force: true }) };
}

/** A data folder whose embedded database is migrated and empty. */
export async function newDataFolder() {
  const folder = await temporaryFolder();
  await cp(join(template, 'database'), join(folder.path, 'database'), { recursive: true });
  return folder;
}
