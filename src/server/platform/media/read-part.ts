import { open } from 'node:fs/promises';

/** A file's first `bytes`, or its last. */
export async function readPart(path: string, end: 'first' | 'last', bytes: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const start = end === 'first' ? 0 : Math.max(0, (await file.stat()).size - bytes);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(bytes), 0, bytes, start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
