import { access, constants, mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { StoreOutage, type Shelf } from './storage.ts';

/** A write that a crash cut short is listed and removed under its name, like a file. */
const unfinished = '.part';

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

export const namesIn = async (folder: string) => (await readdir(folder).catch(unlessMissing)) ?? [];

async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/** Only the server's user can read what it keeps. */
export function folderShelf(root: string): Shelf {
  const entriesIn = async (folder: string) =>
    (await readdir(join(root, folder), { withFileTypes: true }).catch(unlessMissing)) ?? [];

  return {
    async write(name, content) {
      const path = join(root, name);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      try {
        // Flushed, then named, and the name flushed: the row that follows must not outlive it in a power cut.
        await writeFile(path + unfinished, content, { mode: 0o600, flush: true });
        await rename(path + unfinished, path);
        await flushFolder(dirname(path));
      } finally {
        await rm(path + unfinished, { force: true });
      }
    },

    async read(name, range) {
      const file = await open(join(root, name)).catch(unlessMissing);
      return file?.createReadStream(range);
    },

    async remove(name) {
      await rm(join(root, name), { force: true });
      await rm(join(root, name) + unfinished, { force: true });
    },

    folders: async (folder) =>
      (await entriesIn(folder)).filter((entry) => entry.isDirectory()).map(({ name }) => name),

    async *list(folder) {
      for (const { name } of (await entriesIn(folder)).filter((entry) => entry.isFile())) {
        const facts = await stat(join(root, folder, name)).catch(unlessMissing);
        if (facts) yield { name: name.replace(/\.part$/, ''), writtenAt: facts.mtime };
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
