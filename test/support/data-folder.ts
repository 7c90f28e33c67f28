import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '#server/platform/clock.ts';
import { parseConfig } from '#server/platform/config/config.ts';
import { createLog } from '#server/platform/log.ts';
import { openServices } from '#server/platform/services.ts';
import { root } from '../../scripts/steps/run.js';
import { digestOf } from '../../scripts/steps/stamp.js';

const inputs = ['migrations', 'package-lock.json', 'src/server/platform/db', 'src/server/platform/jobs'];
const templates = join(root, '.cache', 'databases');
const template = join(templates, digestOf(inputs).slice(0, 16));

/** Making an embedded database takes several seconds, so tests copy a migrated one. */
export async function prepareTemplate() {
  if (existsSync(template)) return;
  await rm(templates, { recursive: true, force: true });
  await mkdir(templates, { recursive: true });
  const config = parseConfig({ DATA_DIR: await mkdtemp(`${template}-`) });
  const { close } = await openServices({ config, clock: systemClock, log: createLog(config) });
  await close();
  await rename(config.DATA_DIR, template);
}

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
