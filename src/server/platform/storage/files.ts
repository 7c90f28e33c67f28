import { eq } from 'drizzle-orm';
import { after, hour } from '../clock.ts';
import type { Job, Schedule } from '../jobs/job.ts';
import type { Scope } from '../scope.ts';
import type { Services } from '../services.ts';
import type { FileKey } from './storage.ts';
import { files } from './tables.ts';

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

/** For content whose transaction seems to have failed. A commit can succeed unheard, so it looks first. */
export async function removeUnlessKept({ database, storage }: Services, key: FileKey): Promise<void> {
  const rows = await database.inCenter(key.centerId, (tx) =>
    tx.select().from(files).where(eq(files.id, key.id)),
  );
  if (rows.length === 0) await storage.remove(key);
}

/** Longer than any upload waits for its row. */
const gracePeriod = 6 * hour;

async function sweepCenter({ database, storage, clock }: Services, centerId: string): Promise<void> {
  const deadline = after(clock.now(), -gracePeriod);
  const rows = await database.inCenter(centerId, (tx) => tx.select({ id: files.id }).from(files));
  const kept = new Set(rows.map(({ id }) => id));
  for await (const { id, writtenAt } of storage.list(centerId)) {
    if (!kept.has(id) && writtenAt < deadline) await storage.remove({ centerId, id });
  }
}

/** Removes what no row names: the remains of a crash, and the files of a deleted centre or of yesterday's demo. */
export const sweepFiles: Schedule = {
  name: 'files.sweep',
  cron: '23 * * * *',
  async run(services) {
    for (const centerId of await services.storage.centerIds()) {
      await sweepCenter(services, centerId).catch((err: unknown) =>
        services.log.error({ err, centerId }, 'files not swept'),
      );
    }
  },
};
