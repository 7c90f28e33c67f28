import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import type { Config } from '../config/config.ts';
import { only, rowsOf } from '../db/sql.ts';
import { roomIn } from '../disk.ts';
import { withScratch } from '../media/workspace.ts';
import type { Services } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import { folderShelf } from '../storage/folder.ts';
import { openBucket } from '../storage/open.ts';
import { identityOf } from '../storage/ownership.ts';
import { entriesOf, isId, type FileKey, type Shelf } from '../storage/storage.ts';
import { measured, type Checksum } from './archive.ts';
import { backUp } from './backup.ts';
import { listFiles } from './dump.ts';
import { nameOfFile, type Manifest } from './manifest.ts';

/*
 * Each night is `nightly-DATE.zip`, with the rows, then `nightly-DATE.json`, which says that it is whole and lists
 * its files. Those are kept once for all nights, under `files/`.
 */

const keptCount = 7;

interface Index {
  installation: string;
  createdAt: string;
  /** How many files the store lacked. */
  missing: number;
  files: Manifest['files'];
}

const folderOf = ({ BACKUP_DIR, DATA_DIR }: Config) => BACKUP_DIR ?? join(DATA_DIR, 'backups');

async function openShelf(config: Config): Promise<Shelf> {
  return config.BACKUP_S3_BUCKET ? openBucket(config, 'BACKUP_S3') : folderShelf(folderOf(config));
}

async function namesOn(shelf: Shelf, pattern: RegExp): Promise<string[]> {
  const names = (await entriesOf(shelf, '')).flatMap(({ name }) => pattern.exec(name)?.[0] ?? []);
  return [...new Set(names)].toSorted();
}

/** The nights that have a file of this kind, oldest first. */
const nightsOn = (shelf: Shelf, kind = 'zip') =>
  namesOn(shelf, new RegExp(`^nightly-[\\d-]{10}(?=\\.${kind}$)`));

async function readIndex(shelf: Shelf, night: string): Promise<Index | undefined> {
  const content = await shelf.read(`${night}.json`);
  return content && ((await json(content)) as Index);
}

/** Drops all but the last `count` nights and the last whole one, then whatever none of those names. Gives the files that are left. */
async function prune(shelf: Shelf, count: number): Promise<Map<string, Checksum>> {
  const nights = await nightsOn(shelf);
  const lastWhole = (await nightsOn(shelf, 'json')).at(-1);
  const dropped = nights.slice(0, -count).filter((night) => night !== lastWhole);
  for (const night of dropped) {
    await shelf.remove(`${night}.json`);
    await shelf.remove(`${night}.zip`);
  }
  for (const name of await namesOn(shelf, /^nightly-[\d-]{10}\.zip\..+/)) await shelf.remove(name);

  const named = new Map<string, Checksum>();
  for (const night of nights.filter((it) => !dropped.includes(it))) {
    for (const { size, sha256, ...key } of (await readIndex(shelf, night))?.files ?? [])
      named.set(nameOfFile(key), { size, sha256 });
  }
  const kept = new Map<string, Checksum>();
  for (const centerId of (await shelf.folders('files')).filter(isId)) {
    for (const { name: id } of await entriesOf(shelf, `files/${centerId}`)) {
      const name = nameOfFile({ centerId, id });
      const checksum = named.get(name);
      if (checksum) kept.set(name, checksum);
      else await shelf.remove(name);
    }
  }
  return kept;
}

/** Drops older nights until the new one fits, but never the latest. Gives the files that are left. */
async function makeRoom({ config, database }: Services, shelf: Shelf): Promise<Map<string, Checksum>> {
  const files = await listFiles(database);
  const { rowBytes } = await database.inDirectory(async (tx) =>
    only(
      await rowsOf<{ rowBytes: number }>(tx, sql`select pg_database_size(current_database()) as "rowBytes"`),
    ),
  );
  if (roomIn(config.DATA_DIR, config.MIN_FREE_MB) < rowBytes)
    throw new StartupError('The disk of DATA_DIR has no room to work in.');

  for (let count = keptCount; ; count--) {
    const kept = await prune(shelf, count);
    const needed = files.reduce(
      (bytes, file) => bytes + (kept.has(nameOfFile(file)) ? 0 : file.size),
      rowBytes,
    );
    if (config.BACKUP_S3_BUCKET || roomIn(folderOf(config), config.MIN_FREE_MB) >= needed) return kept;
    if (count === 1)
      throw new StartupError(`The backups’ disk has no room for ${Math.ceil(needed / 2 ** 20)} MB more.`);
  }
}

/** When the last whole nightly backup was made. */
export async function lastNightly({ config }: Services): Promise<Date | undefined> {
  const shelf = await openShelf(config);
  const night = (await nightsOn(shelf, 'json')).at(-1);
  return (await entriesOf(shelf, '')).find(({ name }) => name === `${night}.json`)?.writtenAt;
}

/** Makes today's backup, unless it is there. It throws when it fails, or when the store lacked a file. */
export async function backUpNightly(services: Services): Promise<void> {
  const { config, database, storage, clock, log } = services;
  const shelf = await openShelf(config);
  await shelf.check();
  const night = `nightly-${clock.now().toISOString().slice(0, 10)}`;
  const installation = await identityOf(config, database);
  const latest = (await nightsOn(shelf, 'json')).at(-1);
  const index = latest === undefined ? undefined : await readIndex(shelf, latest);
  const tonight = latest === night ? index : undefined;
  if (tonight && tonight.installation !== installation)
    throw new StartupError('Another installation writes its backups to the same place.');
  if (tonight?.missing === 0) return;

  const kept = await makeRoom(services, shelf);
  async function keepBeside(key: FileKey): Promise<Checksum | undefined> {
    const name = nameOfFile(key);
    const content = kept.has(name) ? undefined : await storage.read(key);
    return content ? measured(content, (passing) => shelf.write(name, passing)) : kept.get(name);
  }
  const { createdAt, files, missing } = await withScratch(services, async (newPath) => {
    const path = newPath();
    const saved = await backUp(services, path, (line) => log.debug(line), keepBeside);
    await shelf.write(`${night}.zip`, createReadStream(path));
    return saved;
  });
  const written: Index = { installation, createdAt, files, missing };
  await shelf.write(`${night}.json`, Readable.from(Buffer.from(JSON.stringify(written))));
  await prune(shelf, keptCount);
  log.info({ night, files: files.length }, 'backup made');
  if (missing > 0) throw new StartupError(`The store lacks ${missing} of the files, and so does the backup.`);
}
