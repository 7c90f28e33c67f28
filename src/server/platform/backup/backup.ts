import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { Config } from '../config/config.ts';
import { version } from '../package-files.ts';
import type { Services } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import type { FileKey } from '../storage/storage.ts';
import { writeArchive, type AddEntry, type Checksum } from './archive.ts';
import { dumpRows, listFiles } from './dump.ts';
import { backupFormat, manifestName, nameOfFile, rowsName, type Manifest } from './manifest.ts';
import { progress, type Print } from './progress.ts';

/** Keeps a file outside the archive. Gives nothing when the store lacks it. */
type KeepBeside = (key: FileKey) => Promise<Checksum | undefined>;

/*
 * The server goes on while this runs, so a file may be deleted before it is copied. Files go first,
 * then the rows, then the few files that came in between. If one of those is gone, the rows are read again.
 */
async function fill(
  services: Services,
  add: AddEntry,
  rowsPath: string,
  print: Print,
  keepBeside?: KeepBeside,
) {
  const { database, storage, clock } = services;
  const tried = new Map<string, Checksum | undefined>();

  async function keepInside(key: FileKey) {
    const content = await storage.read(key);
    return content && add(nameOfFile(key), content, false);
  }

  /** False when a file that had not been tried before is missing. */
  async function copy(files: FileKey[]): Promise<boolean> {
    const fresh = files.filter((key) => !tried.has(nameOfFile(key)));
    const advance = progress(print, 'Files', fresh.length);
    for (const key of fresh) {
      tried.set(nameOfFile(key), await (keepBeside ?? keepInside)(key));
      advance();
    }
    return fresh.every((key) => tried.get(nameOfFile(key)));
  }

  await copy(await listFiles(database));
  let dump = await dumpRows(database, rowsPath, print);
  while (!(await copy(dump.files))) dump = await dumpRows(database, rowsPath, print);

  const manifest: Manifest = {
    format: backupFormat,
    version,
    createdAt: clock.now().toISOString(),
    migrations: dump.migrations,
    areFilesBeside: keepBeside && true,
    rows: { ...(await add(rowsName, createReadStream(rowsPath), true)), count: dump.count },
    files: dump.files.flatMap((key) => {
      const checksum = tried.get(nameOfFile(key));
      if (!checksum) print(`Warning: ${nameOfFile(key)} is missing from the store, and so from the backup.`);
      return checksum ? [{ ...key, ...checksum }] : [];
    }),
  };
  await add(manifestName, Readable.from(Buffer.from(JSON.stringify(manifest))), true);
  return { ...manifest, missing: dump.files.length - manifest.files.length };
}

/** Run from the wrong folder, the command would make an empty database and save that. */
export function requireData({ DATABASE_URL, DATA_DIR }: Config): void {
  if (DATABASE_URL || existsSync(join(DATA_DIR, 'database'))) return;
  throw new StartupError(`${DATA_DIR} holds no database. Set DATA_DIR or DATABASE_URL as the server does.`);
}

/** The archive takes its name only once it is whole. Gives its manifest, and the number of files that the store lacked. */
export async function backUp(services: Services, path: string, print: Print, keepBeside?: KeepBeside) {
  if (existsSync(path)) throw new StartupError(`${path} already exists. Give the backup another name.`);
  const scratch = `${path}.${randomUUID()}`;
  const unfinished = `${scratch}.part`;
  const rowsPath = `${scratch}.rows.part`;
  try {
    const saved = await writeArchive(unfinished, (add) => fill(services, add, rowsPath, print, keepBeside));
    const { rows, files } = saved;
    await rename(unfinished, path);
    print(`Saved ${rows.count} rows and ${files.length} files to ${path}`);
    return saved;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new StartupError(`No backup was written to ${path}: ${code} on ${syscall}.`) : error;
  } finally {
    await Promise.allSettled([unfinished, rowsPath].map((file) => rm(file, { force: true })));
  }
}
