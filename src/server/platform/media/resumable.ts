import { randomUUID } from 'node:crypto';
import { hour } from '../clock.ts';
import type { Exchange } from '../http/exchange.ts';
import { notFound } from '../refusal.ts';
import type { Center } from '../scope.ts';
import type { Services } from '../services.ts';
import { formatOfType } from './formats.ts';
import { mediaTooLarge, naming, tooManyUploads } from './messages.ts';
import { maxFileBytes } from './sizes.ts';
import { lastWrites, openWorkspace, removeIdleUploads, removeUpload } from './workspace.ts';

export interface Owner {
  center: Center;
  accountId: string;
}

/** The files of two posts. */
const maxOpenUploads = 12;

const prefixOf = ({ accountId }: Owner) => `${accountId}_`;

/** An upload's name on disk starts with its owner's id, so no one can name another's. */
export const nameOfUpload = (owner: Owner, id: string) => prefixOf(owner) + id;

export function idInPath(storagePath: string): string {
  const [, id] = /^feed\/([\da-f-]{36})$/.exec(storagePath) ?? [];
  if (!id) throw notFound();
  return id;
}

export async function openUploadStore(services: Services) {
  const { FileStore } = await import('@tus/file-store');
  return new FileStore({ directory: await openWorkspace(services) });
}

export async function findUpload(services: Services, name: string) {
  const store = await openUploadStore(services);
  return store.getUpload(name).catch((error: unknown) => {
    // tus throws plain objects for an upload that it does not have.
    throw error instanceof Error ? error : notFound();
  });
}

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

/** Makes room for a file that is then sent with tus. It is removed again if the request fails. */
export async function openUpload(exchange: Exchange, owner: Owner, announced: Announced) {
  const { services } = exchange;
  checkAnnounced(owner.center, announced);
  const id = randomUUID();
  const name = nameOfUpload(owner, id);
  const [store, { Upload }] = await Promise.all([openUploadStore(services), import('@tus/server')]);
  exchange.atEnd(async (hasSucceeded) => hasSucceeded || removeUpload(services, name));
  await store.create(
    new Upload({
      id: name,
      offset: 0,
      size: announced.size,
      metadata: { filename: announced.filename ?? '' },
    }),
  );

  // Counted once it exists, so that uploads opened side by side cannot slip through.
  const isOverLimit = async () => (await lastWrites(services, prefixOf(owner))).size > maxOpenUploads;
  if (await isOverLimit()) await removeIdleUploads(services, hour, prefixOf(owner));
  if (await isOverLimit()) throw tooManyUploads(maxOpenUploads);
  return { id, storagePath: `feed/${id}` };
}

export async function cancelUpload(services: Services, owner: Owner, id: string): Promise<void> {
  const name = nameOfUpload(owner, id);
  await findUpload(services, name);
  await removeUpload(services, name);
}
