import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import type { Database } from '../db/database.ts';
import { whileRoom } from '../disk.ts';
import type { Log } from '../log.ts';
import { folderShelf } from './folder.ts';
import { markShelf, soleOwner, type Ownership } from './ownership.ts';
import { isId, nameOf, type Shelf, type Storage } from './storage.ts';

export async function openBucket(config: Config, which: 'S3' | 'BACKUP_S3'): Promise<Shelf> {
  return (await import('./s3.ts')).bucketShelf({
    endpoint: config[`${which}_ENDPOINT`],
    name: config[`${which}_BUCKET`],
    region: config[`${which}_REGION`],
    prefix: config[`${which}_PREFIX`],
    keyId: config[`${which}_ACCESS_KEY_ID`],
    secret: config[`${which}_SECRET_ACCESS_KEY`],
    isPathStyle: config.S3_PATH_STYLE === 'on',
  });
}

export function storageOn(shelf: Shelf, { isOwner, isShared, claim }: Ownership = soleOwner): Storage {
  return {
    write: async ({ centerId, id }, content) => shelf.write(nameOf(centerId, id), content),
    read: async ({ centerId, id }, range) => shelf.read(nameOf(centerId, id), range),
    async remove({ centerId, id }) {
      if (await isOwner()) await shelf.remove(nameOf(centerId, id));
    },
    centerIds: async () => (await shelf.folders('')).filter(isId),
    async *list(centerId) {
      for await (const { name, writtenAt } of shelf.list(nameOf(centerId)))
        if (isId(name)) yield { id: name, writtenAt };
    },
    check: () => shelf.check(),
    isShared,
    claim,
  };
}

/** A wrong bucket or key stops the start, rather than the first upload. */
export async function openStorage(config: Config, database: Database, log: Log): Promise<Storage> {
  if (!config.S3_BUCKET) {
    const folder = folderShelf(join(config.DATA_DIR, 'files'));
    await folder.check();
    return storageOn({ ...folder, write: (name, content) => folder.write(name, whileRoom(config, content)) });
  }
  const bucket = await openBucket(config, 'S3');
  await bucket.check();
  const ownership = await markShelf(bucket, config, database);
  if (await ownership.isShared()) log.warn('another installation uses this bucket: see `frimousse claim`');
  return storageOn(bucket, ownership);
}
