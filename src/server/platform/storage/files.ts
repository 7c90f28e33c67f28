import { eq, sql } from 'drizzle-orm';
import { after, hour } from '../clock.ts';
import { centers } from '../db/tables.ts';
import type { Job, Schedule } from '../jobs/job.ts';
import type { Scope } from '../scope.ts';
import type { Services } from '../services.ts';
import type { FileKey } from './storage.ts';
import { files, uploads } from './tables.ts';

/* A file is written before its row and removed after it, so that a row always has its content. */

/** Content that is in the store. It is swept away unless `keepFile` gives it a row. */
export interface StoredFile {
  id: string;
  type: string;
  size: number;
}

export async function keepFile({ tx, now }: Scope, { id, type, size }: StoredFile): Promise<void> {
  await tx.insert(files).values({ id, type, size, createdAt: now });
}

export const removeFileJob: Job<{ id: string }> = {
  name: 'files.remove',
  lane: 'files',
  run: ({ storage }, centerId, { id }) => storage.remove({ centerId, id }),
};

/** The content goes only once the transaction has committed. */
export async function dropFile({ tx, enqueue }: Scope, id: string): Promise<void> {
  await tx.delete(files).where(eq(files.id, id));
  await enqueue(removeFileJob, { id });
}

/** Removes content whose transaction seems to have failed. It checks first, since a commit's answer can be lost. */
export async function removeUnlessKept({ database, storage }: Services, key: FileKey): Promise<void> {
  const rows = await database.inCenter(key.centerId, (tx) =>
    tx.select().from(files).where(eq(files.id, key.id)),
  );
  if (rows.length === 0) await storage.remove(key);
}

/** Longer than any upload waits for its row. */
const gracePeriod = 6 * hour;

/** Removes a centre's content that no row names: all of it, once the centre is deleted. */
export async function sweepCenter({ database, storage, clock }: Services, centerId: string): Promise<void> {
  const deadline = after(clock.now(), -gracePeriod);
  const rows = await database.inCenter(centerId, (tx) =>
    tx
      .select({ id: files.id })
      .from(files)
      .unionAll(tx.select({ id: sql<string>`unnest(${uploads.parts})` }).from(uploads)),
  );
  const kept = new Set(rows.map(({ id }) => id));
  for await (const { id, writtenAt } of storage.list(centerId)) {
    if (!kept.has(id) && writtenAt < deadline) await storage.remove({ centerId, id });
  }
}

/**
 * Removes the remains of crashes. It leaves alone the files of a centre that this database does not
 * know: a server started with the wrong `DATABASE_URL` must not erase them.
 */
export const sweepFiles: Schedule = {
  name: 'files.sweep',
  cron: '23 * * * *',
  async run(services) {
    if (await services.storage.isShared()) return;
    const known = await services.database.inDirectory((tx) => tx.select({ id: centers.id }).from(centers));
    const withFiles = new Set(await services.storage.centerIds());
    for (const { id: centerId } of known.filter(({ id }) => withFiles.has(id))) {
      await sweepCenter(services, centerId).catch((err: unknown) =>
        services.log.error({ err, centerId }, 'files not swept'),
      );
    }
  },
};
