import { z } from 'zod';
import type { FileKey } from '../storage/storage.ts';

/* The layout of a backup. Every later version must read this one, so add to it and never change it. */

export const backupFormat = 1;
export const manifestName = 'manifest.json';

/** A row a line: its table's name, a tab, and the row as JSON. */
export const rowsName = 'rows.txt';

export const nameOfFile = ({ centerId, id }: FileKey) => `files/${centerId}/${id}`;

const checksum = { size: z.int(), sha256: z.string() };

export const Manifest = z.object({
  format: z.literal(backupFormat),
  version: z.string(),
  createdAt: z.iso.datetime(),
  /** The hashes of the migrations that the database had run. */
  migrations: z.array(z.string()).min(1),
  rows: z.object({ ...checksum, count: z.int() }),
  files: z.array(z.object({ ...checksum, centerId: z.guid(), id: z.guid() })),
  /** In a nightly backup: the files are not in the archive, but under the same names in its folder. */
  areFilesBeside: z.boolean().optional(),
});

export type Manifest = z.output<typeof Manifest>;
