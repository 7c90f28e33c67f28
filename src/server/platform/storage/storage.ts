import type { Readable } from 'node:stream';
import { StartupError } from '../startup-error.ts';

export interface FileKey {
  centerId: string;
  id: string;
}

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Named content, in a folder or in a bucket. A name is a path from its root, and never comes from a user. */
export interface Shelf {
  /** All or nothing: when `content` throws, nothing is kept and its error is passed on. */
  write(name: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  /** Nothing when there is no such file. */
  read(name: string, range?: ByteRange): Promise<Readable | undefined>;
  /** Safe to repeat. */
  remove(name: string): Promise<void>;
  /** What is directly in a folder, or at the root for `''`. */
  folders(folder: string): Promise<string[]>;
  list(folder: string): AsyncIterable<{ name: string; writtenAt: Date }>;
  /** Throws a `StoreOutage` unless it answers. */
  check(): Promise<void>;
}

/** Holds the content of private files, at `{centre}/{id}`. It knows nothing of who may read them. */
export interface Storage {
  write(key: FileKey, content: AsyncIterable<Uint8Array>): Promise<void>;
  read(key: FileKey, range?: ByteRange): Promise<Readable | undefined>;
  /** Does nothing in a bucket that belongs to another installation. */
  remove(key: FileKey): Promise<void>;
  centerIds(): Promise<string[]>;
  /** A centre's files, with the time that each was last written to. */
  list(centerId: string): AsyncIterable<{ id: string; writtenAt: Date }>;
  check(): Promise<void>;
  /** Whether another installation has marked the same bucket. */
  isShared(): Promise<boolean>;
  /** Removes the others' marks, and gives their number. */
  claim(): Promise<number>;
}

export async function entriesOf(shelf: Shelf, folder: string) {
  const entries = [];
  for await (const entry of shelf.list(folder)) entries.push(entry);
  return entries;
}

/** The store is down or wrongly set. A command prints this sentence, and a request answers 503. */
export class StoreOutage extends StartupError {
  readonly code: string;

  constructor(code: string, cause: Error) {
    super(`The file store cannot be used (${code}). Check the S3_* settings, or DATA_DIR without them.`, {
      cause,
    });
    this.code = code;
  }
}

export const isId = (name: string) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(name);

/** Where a centre's files are, or one of them, from the store's root. */
export function nameOf(...ids: string[]): string {
  if (!ids.every(isId)) throw new TypeError('A stored file is named by ids alone');
  return ids.join('/');
}
