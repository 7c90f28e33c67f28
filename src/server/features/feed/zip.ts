import { addAbortSignal, PassThrough, type Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FileKey, Storage } from '#server/platform/storage/storage.ts';

interface Entry {
  key: FileKey;
  name: string;
  date: Date;
}

/** Opens one file at a time, at the reader's pace. One that was deleted in the meantime is left out. */
export async function zipOf(storage: Storage, entries: Entry[]): Promise<Readable> {
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  const reader = new AbortController();
  output.once('close', () => reader.abort());
  zip.on('error', fail);

  async function fill(): Promise<void> {
    for (const { key, name, date } of entries) {
      const content = await storage.read(key);
      if (!content) continue;
      // Photos and videos are compressed already.
      zip.addReadStream(content, name, { mtime: date, compress: false });
      await finished(addAbortSignal(reader.signal, content));
    }
    zip.end();
  }

  fill().catch(fail);
  return output;
}
