import { notFound } from '../refusal.ts';
import type { Center } from '../scope.ts';
import type { Services } from '../services.ts';
import { openWorkspace } from './workspace.ts';

export interface Owner {
  center: Center;
  accountId: string;
}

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
