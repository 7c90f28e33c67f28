import { randomUUID } from 'node:crypto';
import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { after, day } from '../clock.ts';
import type { Schedule } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { namesIn, unlessMissing } from '../storage/folder.ts';

/*
 * Originals wait in `DATA_DIR/uploads`, apart from the store, so that no route can serve one.
 * The files of one upload share a name, up to the first dot.
 */

export const workspaceOf = ({ config }: Services) => join(config.DATA_DIR, 'uploads');

export async function openWorkspace(services: Services): Promise<string> {
  await mkdir(workspaceOf(services), { recursive: true, mode: 0o700 });
  return workspaceOf(services);
}

/** Lends `work` a source of paths for temporary files, and removes them when it is over. */
export async function withScratch<T>(
  services: Services,
  work: (newPath: () => string) => Promise<T>,
): Promise<T> {
  const folder = await openWorkspace(services);
  const paths: string[] = [];
  try {
    return await work(() => {
      const path = join(folder, randomUUID());
      paths.push(path);
      return path;
    });
  } finally {
    await Promise.all(paths.map((path) => rm(path, { force: true })));
  }
}

/** When each upload whose name starts with `prefix` was last written to. */
export async function lastWrites(services: Services, prefix = ''): Promise<Map<string, Date>> {
  const folder = workspaceOf(services);
  const times = new Map<string, Date>();
  for (const file of await namesIn(folder)) {
    const facts = file.startsWith(prefix) && (await stat(join(folder, file)).catch(unlessMissing));
    const [name = ''] = file.split('.');
    if (facts && facts.mtime > (times.get(name) ?? new Date(0))) times.set(name, facts.mtime);
  }
  return times;
}

export async function removeUpload(services: Services, name: string): Promise<void> {
  const folder = workspaceOf(services);
  // In order, so that the content goes before the mark that keeps it from being taken twice.
  for (const file of (await namesIn(folder)).toSorted()) {
    if (file.split('.')[0] === name) await rm(join(folder, file), { force: true });
  }
}

export async function removeIdleUploads(services: Services, idleFor: number, prefix?: string): Promise<void> {
  const deadline = after(services.clock.now(), -idleFor);
  for (const [name, writtenAt] of await lastWrites(services, prefix)) {
    if (writtenAt < deadline) await removeUpload(services, name);
  }
}

/** Removes abandoned uploads, and what a crash left. */
export const sweepUploads: Schedule = {
  name: 'uploads.sweep',
  cron: '41 * * * *',
  run: (services) => removeIdleUploads(services, day),
};
