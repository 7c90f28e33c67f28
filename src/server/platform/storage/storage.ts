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

/** Holds the content of private files. It knows nothing of who may read them. */
export interface Storage {
  /** All or nothing: when `content` throws, nothing is kept and its error is passed on. */
  write(key: FileKey, content: AsyncIterable<Uint8Array>): Promise<void>;
  /** Nothing when there is no such file. */
  read(key: FileKey, range?: ByteRange): Promise<Readable | undefined>;
  /** Safe to repeat. */
  remove(key: FileKey): Promise<void>;
  centerIds(): Promise<string[]>;
  /** A centre's files, with the time that each was last written to. */
  list(centerId: string): AsyncIterable<{ id: string; writtenAt: Date }>;
  /** Throws a `StoreOutage` unless the store answers. */
  check(): Promise<void>;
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
