import { and, eq, lt, type SQL } from 'drizzle-orm';
import { after, day, hour } from '../clock.ts';
import { only, takeTurn } from '../db/sql.ts';
import type { Job, Schedule } from '../jobs/job.ts';
import { found, notFound } from '../refusal.ts';
import { inEachCenter, type Center, type Scope } from '../scope.ts';
import { isId } from '../storage/storage.ts';
import { uploads } from '../storage/tables.ts';
import { formatOfType } from './formats.ts';
import { mediaTooLarge, naming, tooManyUploads } from './messages.ts';
import { maxFileBytes } from './sizes.ts';
import { removeOldScratch } from './workspace.ts';

/* An upload is a row, and parts in the store, so that any instance can go on with it. */

export type Upload = typeof uploads.$inferSelect;

export interface Owner {
  center: Center;
  accountId: string;
}

/** Enough for the files of two posts. */
const maxOpenUploads = 12;

const pathPrefix = 'feed/';

export function idInPath(storagePath: string): string {
  const id = storagePath.slice(pathPrefix.length);
  if (!storagePath.startsWith(pathPrefix) || !isId(id)) throw notFound();
  return id;
}

/** Someone else's upload is a 404. */
export async function findUpload({ tx }: Pick<Scope, 'tx'>, accountId: string, id: string): Promise<Upload> {
  const [upload] = await tx
    .select()
    .from(uploads)
    .where(and(eq(uploads.id, id), eq(uploads.accountId, accountId)));
  return found(upload);
}

export const removePartsJob: Job<{ ids: string[] }> = {
  name: 'uploads.remove',
  lane: 'files',
  async run({ storage }, centerId, { ids }) {
    for (const id of ids) await storage.remove({ centerId, id });
  },
};

/** Gives the number of uploads dropped. Their parts go once the transaction has committed. */
export async function dropUploads({ tx, enqueue }: Scope, where: SQL | undefined): Promise<number> {
  const dropped = await tx.delete(uploads).where(where).returning({ parts: uploads.parts });
  const ids = dropped.flatMap(({ parts }) => parts);
  if (ids.length > 0) await enqueue(removePartsJob, { ids });
  return dropped.length;
}

/** Of two transactions that close the same upload, the second fails. */
export async function closeUpload(scope: Scope, id: string): Promise<void> {
  if ((await dropUploads(scope, eq(uploads.id, id))) === 0) throw notFound();
}

const isIdleFor = ({ now }: Scope, time: number) => lt(uploads.writtenAt, after(now, -time));

interface Announced {
  filename?: string;
  contentType?: string;
  size?: number;
}

/** Spares the sender an upload that is sure to be refused. Browsers give some photos no type at all. */
function checkAnnounced(
  center: Center,
  { filename: name = '', contentType = '', size = 0 }: Announced,
): void {
  if (size > maxFileBytes(center)) throw mediaTooLarge({ name }, maxFileBytes(center), center.isDemo);
  const type = contentType.toLowerCase().replace(/\s*;.*/s, '');
  try {
    if (type && type !== 'application/octet-stream') formatOfType(type);
  } catch (error) {
    throw naming({ name }, error);
  }
}

/** Makes room for a file that is then sent with tus. */
export async function openUpload(scope: Scope, accountId: string, announced: Announced) {
  const { tx, center, now } = scope;
  checkAnnounced(center, announced);
  await takeTurn(tx, `uploads ${accountId}`);
  const isOwn = eq(uploads.accountId, accountId);
  const isFull = (await tx.$count(uploads, isOwn)) >= maxOpenUploads;
  if (isFull && (await dropUploads(scope, and(isOwn, isIdleFor(scope, hour)))) === 0) {
    throw tooManyUploads(maxOpenUploads);
  }
  const { filename = '', size } = announced;
  const { id } = only(
    await tx.insert(uploads).values({ accountId, filename, size, writtenAt: now }).returning(),
  );
  return { id, storagePath: pathPrefix + id };
}

/** Removes abandoned uploads, and what a crash left on the disk of the instance that runs it. */
export const sweepUploads: Schedule = {
  name: 'uploads.sweep',
  cron: '41 * * * *',
  async run(services) {
    await inEachCenter(services, async (scope) => void (await dropUploads(scope, isIdleFor(scope, day))));
    await removeOldScratch(services);
  },
};
