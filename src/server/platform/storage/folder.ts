import { access, constants, mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isId, nameOf, StoreOutage, type FileKey, type Storage } from './storage.ts';

/** A write that a crash cut short is listed and removed under its id, like a file. */
const unfinished = '.part';

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

export const namesIn = async (folder: string) => (await readdir(folder).catch(unlessMissing)) ?? [];

/** Keeps each file at `root/{centre}/{id}`, where only the server's user can read it. */
export function folderStorage(root: string): Storage {
  const pathOf = (...ids: string[]) => join(root, nameOf(...ids));
  const fileAt = ({ centerId, id }: FileKey) => pathOf(centerId, id);

  return {
    async write(key, content) {
      const path = fileAt(key);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      try {
        // Flushed before it takes its name: the row that follows must not outlive it in a power cut.
        await writeFile(path + unfinished, content, { mode: 0o600, flush: true });
        await rename(path + unfinished, path);
      } finally {
        await rm(path + unfinished, { force: true });
      }
    },

    async read(key, range) {
      const file = await open(fileAt(key)).catch(unlessMissing);
      return file?.createReadStream(range);
    },

    async remove(key) {
      await rm(fileAt(key), { force: true });
      await rm(fileAt(key) + unfinished, { force: true });
    },

    centerIds: async () => (await namesIn(root)).filter(isId),

    async *list(centerId) {
      const folder = pathOf(centerId);
      for (const name of await namesIn(folder)) {
        const id = name.replace(unfinished, '');
        const facts = isId(id) && (await stat(join(folder, name)).catch(unlessMissing));
        if (facts) yield { id, writtenAt: facts.mtime };
      }
    },

    async check() {
      try {
        await mkdir(root, { recursive: true, mode: 0o700 });
        await access(root, constants.W_OK);
      } catch (error) {
        throw new StoreOutage(String((error as NodeJS.ErrnoException).code), error as Error);
      }
    },
  };
}
