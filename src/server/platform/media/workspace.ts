import { randomUUID } from 'node:crypto';
import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { after, day } from '../clock.ts';
import type { Services } from '../services.ts';
import { namesIn, unlessMissing } from '../storage/folder.ts';

/** Where originals are while one request works on them. Each instance has its own. */
export const workspaceOf = ({ config }: Services) => join(config.DATA_DIR, 'scratch');

/** Lends `work` a source of paths for temporary files, and removes them when it is over. */
export async function withScratch<T>(
  services: Services,
  work: (newPath: () => string) => Promise<T>,
): Promise<T> {
  const folder = workspaceOf(services);
  await mkdir(folder, { recursive: true, mode: 0o700 });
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

/** Removes what a crash left. */
export async function removeOldScratch(services: Services): Promise<void> {
  const deadline = after(services.clock.now(), -day);
  for (const name of await namesIn(workspaceOf(services))) {
    const path = join(workspaceOf(services), name);
    const facts = await stat(path).catch(unlessMissing);
    if (facts && facts.mtime < deadline) await rm(path, { force: true });
  }
}
