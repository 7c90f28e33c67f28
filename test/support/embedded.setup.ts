import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { systemClock } from '#server/platform/clock.ts';
import { parseConfig } from '#server/platform/config/config.ts';
import { createLog } from '#server/platform/log.ts';
import { openServices } from '#server/platform/services.ts';
import { template } from './data-folder.ts';

/** Making an embedded database takes several seconds, so tests copy a migrated one. */
export default async function prepareTemplate() {
  if (existsSync(template)) return;
  await rm(dirname(template), { recursive: true, force: true });
  await mkdir(dirname(template), { recursive: true });
  const config = parseConfig({ DATA_DIR: await mkdtemp(`${template}-`) });
  const { close } = await openServices({ config, clock: systemClock, log: createLog(config) });
  await close();
  await rename(config.DATA_DIR, template);
}
