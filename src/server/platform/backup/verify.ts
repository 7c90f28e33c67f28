import { dirname } from 'node:path';
import { json } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { knownMigrations } from '../db/migrate.ts';
import { StartupError } from '../startup-error.ts';
import { folderShelf } from '../storage/folder.ts';
import { checksumOf, readArchive, type Archive } from './archive.ts';
import { backupFormat, Manifest, manifestName, nameOfFile, rowsName } from './manifest.ts';
import { progress, type Print } from './progress.ts';

const tooRecent = () =>
  new StartupError(
    'This backup comes from a later version of Frimousse. Upgrade first. Nothing was changed.',
  );

async function readManifest(archive: Archive): Promise<Manifest> {
  const given = (await json(await archive.open(manifestName))) as { format?: number } | null;
  if (Number(given?.format) > backupFormat) throw tooRecent();
  const { data: manifest } = Manifest.safeParse(given);
  if (!manifest) throw new Error(`${manifestName} is not valid`);

  const known = knownMigrations();
  if (manifest.migrations.length > known.length) throw tooRecent();
  if (manifest.migrations.some((hash, index) => hash !== known[index]?.hash)) {
    throw new Error('its migrations are not those of Frimousse');
  }
  return manifest;
}

async function checkEntries(archive: Archive, { rows, files }: Manifest, print: Print): Promise<void> {
  const entries = [
    { ...rows, name: rowsName },
    ...files.map((file) => ({ ...file, name: nameOfFile(file) })),
  ];
  const advance = progress(print, 'Verified', entries.length);
  for (const { name, size, sha256 } of entries) {
    const found = await checksumOf(await archive.open(name));
    if (!isDeepStrictEqual(found, { size, sha256 })) throw new Error(`${name} does not match its checksum`);
    advance();
  }
}

function withFilesIn(folder: string, archive: Archive): Archive {
  return {
    close: () => archive.close(),
    async open(name) {
      const content = name === rowsName ? await archive.open(name) : await folderShelf(folder).read(name);
      if (!content) throw new Error(`${name} is missing: a nightly backup needs the files folder beside it`);
      return content;
    },
  };
}

/** Reads a whole backup, and gives it only if all of it is sound. The caller closes the archive. */
export async function openVerified(path: string, print: Print) {
  let archive: Archive | undefined;
  try {
    archive = await readArchive(path);
    const manifest = await readManifest(archive);
    if (manifest.areFilesBeside) archive = withFilesIn(dirname(path), archive);
    await checkEntries(archive, manifest, print);
    return { archive, manifest };
  } catch (error) {
    archive?.close();
    if (error instanceof StartupError) throw error;
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    const problem = syscall ? `cannot be read (${code})` : `is damaged, or is not a backup (${message})`;
    throw new StartupError(`${path} ${problem}. Nothing was changed.`);
  }
}
