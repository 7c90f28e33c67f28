import { writeFile } from 'node:fs/promises';
import { eq } from 'drizzle-orm';
import { requireRoom } from '../disk.ts';
import type { Exchange } from '../http/exchange.ts';
import { found } from '../refusal.ts';
import { inCenter, type Scope } from '../scope.ts';
import { keepFile } from '../storage/files.ts';
import type { Storage } from '../storage/storage.ts';
import { uploads } from '../storage/tables.ts';
import { Flaw } from './flaw.ts';
import { naming, uploadBusy, uploadUnfinished } from './messages.ts';
import { prepareFile, type PreparedMedia } from './prepare.ts';
import { closeUpload, dropUploads, findUpload, idInPath, type Owner, type Upload } from './resumable.ts';
import { withScratch } from './workspace.ts';

/** Spares this instance the same work twice. It is `keepMedia` that lets an upload be used only once. */
const beingTaken = new Set<string>();

async function* contentOf(storage: Storage, { centerId, parts }: Upload): AsyncGenerator<Buffer> {
  for (const id of parts) yield* found(await storage.read({ centerId, id }));
}

/**
 * Prepares a finished resumable upload. Call it in `prepare`, then `keepMedia` in the handler.
 * If the request fails or its instance dies, the upload can be taken again, unless its content was refused.
 */
export async function takeUpload(
  exchange: Exchange,
  { center, accountId }: Owner,
  storagePath: string,
): Promise<PreparedMedia> {
  const { services } = exchange;
  const id = idInPath(storagePath);
  const upload = await services.database.inCenter(center.id, (tx) => findUpload({ tx }, accountId, id));
  if (upload.received !== upload.size) throw uploadUnfinished();
  if (beingTaken.has(id)) throw uploadBusy();
  beingTaken.add(id);
  exchange.atEnd(async () => beingTaken.delete(id));

  try {
    return await withScratch(services, async (newPath) => {
      const path = newPath();
      requireRoom(services.config, upload.received);
      await writeFile(path, contentOf(services.storage, upload));
      return { ...(await prepareFile({ services, centerId: center.id, exchange }, path)), uploadId: id };
    });
  } catch (error) {
    if (error instanceof Flaw) {
      await inCenter(services, center.id, (scope) => dropUploads(scope, eq(uploads.id, id)));
    }
    throw naming({ name: upload.filename }, error);
  }
}

/** Gives prepared files their rows, and closes the upload that they came from. */
export async function keepMedia(
  scope: Scope,
  { display, thumbnail, uploadId }: PreparedMedia,
): Promise<void> {
  if (uploadId) await closeUpload(scope, uploadId);
  await keepFile(scope, display);
  if (thumbnail) await keepFile(scope, thumbnail);
}
