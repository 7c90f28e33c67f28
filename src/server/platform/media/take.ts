import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Exchange } from '../http/exchange.ts';
import { Flaw } from './flaw.ts';
import { naming, uploadBusy, uploadUnfinished } from './messages.ts';
import { prepareFile, type PreparedMedia } from './prepare.ts';
import { findUpload, idInPath, nameOfUpload, type Owner } from './resumable.ts';
import { openWorkspace, removeUpload } from './workspace.ts';

/**
 * Prepares a finished resumable upload. Call it in `prepare`, then `keepFile` in the handler.
 * If the request fails, the upload can be taken again, unless its own content was refused.
 */
export async function takeUpload(
  exchange: Exchange,
  owner: Owner,
  storagePath: string,
): Promise<PreparedMedia> {
  const { services } = exchange;
  const name = nameOfUpload(owner, idInPath(storagePath));
  const path = join(await openWorkspace(services), name);

  // A file rather than a flag in memory, so that instances that share the folder see it.
  const mark = `${path}.taken`;
  await writeFile(mark, '', { flag: 'wx' }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EEXIST' ? uploadBusy() : error;
  });
  let isUnusable = false;
  exchange.atEnd((hasSucceeded) =>
    hasSucceeded || isUnusable ? removeUpload(services, name) : rm(mark, { force: true }),
  );

  const { offset, size, metadata } = await findUpload(services, name);
  if (offset !== size) throw uploadUnfinished();
  return prepareFile({ services, centerId: owner.center.id, exchange }, path).catch((error: unknown) => {
    isUnusable = error instanceof Flaw;
    throw naming({ name: metadata?.filename ?? '' }, error);
  });
}
