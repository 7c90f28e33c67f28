import { addAbortSignal, PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { safeFileName } from './http/file-answer.ts';

export interface ZipEntry {
  /** May hold a person's name: it never makes a folder, and a repeated one is numbered. */
  name: string;
  /** From the root down. Like `name`, each may hold what a user typed. */
  folders?: string[];
  date: Date;
  /** Called when the entry's turn comes. One that gives nothing, having been deleted since, is left out. */
  open: () => Promise<Buffer | Readable | null | undefined>;
}

/** Namesakes would overwrite each other when unpacked, on most systems whatever their case. */
function namer(): (path: string[]) => string {
  const taken = new Set<string>();
  return (path) => {
    const safe = path.map((part) => safeFileName(part).replace(/^\.*$/, '_')).join('/');
    let name = safe;
    for (let count = 2; taken.has(name.toLowerCase()); count++)
      name = safe.replace(/(\.\w+)?$/, `-${count}$1`);
    taken.add(name.toLowerCase());
    return name;
  };
}

/** Opens one entry at a time, at the reader's pace. */
export async function zipOf(entries: ZipEntry[]): Promise<Readable> {
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  const reader = new AbortController();
  output.once('close', () => reader.abort());
  zip.on('error', fail);

  async function fill(): Promise<void> {
    const nameFor = namer();
    for (const { name, folders = [], date, open } of entries) {
      const opened = await open();
      if (!opened) continue;
      const content = Buffer.isBuffer(opened) ? Readable.from(opened) : opened;
      // Photos, videos and PDFs are compressed already.
      zip.addReadStream(content, nameFor([...folders, name]), { mtime: date, compress: false });
      await finished(addAbortSignal(reader.signal, content));
    }
    zip.end();
  }

  fill().catch(fail);
  return output;
}
