import type { Readable } from 'node:stream';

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
  /** Also removes an unfinished write. Safe to repeat. */
  remove(key: FileKey): Promise<void>;
  centerIds(): Promise<string[]>;
  /** A centre's files, unfinished writes included, with the time that each was last written to. */
  list(centerId: string): AsyncIterable<{ id: string; writtenAt: Date }>;
}
