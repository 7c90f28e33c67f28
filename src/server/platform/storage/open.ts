import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { folderStorage } from './folder.ts';
import type { Storage } from './storage.ts';

export async function openStorage(config: Config): Promise<Storage> {
  return folderStorage(join(config.DATA_DIR, 'files'));
}
