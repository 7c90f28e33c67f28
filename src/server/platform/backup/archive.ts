import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import type { Entry, Options, ZipFile } from 'yauzl';

/* A zip whose entries are streamed one at a time, and measured as they pass. */

export interface Checksum {
  size: number;
  sha256: string;
}

/** Hands `content` to `take`, and gives the checksum of what passed. */
export async function measured(
  content: Readable,
  take: (passing: AsyncIterable<Buffer>) => Promise<void>,
): Promise<Checksum> {
  const hash = createHash('sha256');
  let size = 0;
  async function* passing() {
    for await (const chunk of content as AsyncIterable<Buffer>) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  // A `take` that fails before its first read would leave the file open.
  await take(passing()).finally(() => content.destroy());
  return { size, sha256: hash.digest('hex') };
}

export function checksumOf(content: Readable): Promise<Checksum> {
  return measured(content, (passing) => finished(Readable.from(passing).resume()));
}

export type AddEntry = (name: string, content: Readable, compress: boolean) => Promise<Checksum>;

export async function writeArchive<T>(path: string, fill: (add: AddEntry) => Promise<T>): Promise<T> {
  const zip = new (await import('yazl')).ZipFile();
  const stop = new AbortController();
  const file = createWriteStream(path, { mode: 0o600, flush: true });
  const written = pipeline(zip.outputStream, file, { signal: stop.signal });

  const addEntry: AddEntry = (name, content, compress) =>
    measured(content, async (passing) => {
      const stream = Readable.from(passing, { objectMode: false, signal: stop.signal });
      zip.addReadStream(stream, name, { compress });
      await finished(stream);
    });

  try {
    // Awaited together, since a full disk ends the writing while an entry still waits for room.
    const [result] = await Promise.all([fill(addEntry).finally(() => zip.end()), written]);
    return result;
  } finally {
    stop.abort();
  }
}

export interface Archive {
  /** Throws when there is no such entry. */
  open(name: string): Promise<Readable>;
  close(): void;
}

export async function readArchive(path: string): Promise<Archive> {
  const { open } = await import('yauzl');
  const zip = await promisify<string, Options, ZipFile>(open)(path, { autoClose: false });
  const entries = new Map<string, Entry>();
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.set(entry.fileName, entry));
    zip.on('end', resolve).on('error', reject);
  });
  return {
    async open(name) {
      const entry = entries.get(name);
      if (!entry) throw new Error(`${name} is missing`);
      return promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
    },
    close: () => zip.close(),
  };
}
