import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { folderStorage } from './folder.ts';
import type { Storage } from './storage.ts';

/** A wrong bucket or key stops the start, rather than the first upload. */
export async function openStorage(config: Config): Promise<Storage> {
  const storage = config.S3_BUCKET
    ? (await import('./s3.ts')).s3Storage(config)
    : folderStorage(join(config.DATA_DIR, 'files'));
  await storage.check();
  return storage;
}
