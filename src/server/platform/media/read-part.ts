import { open } from 'node:fs/promises';

/** Up to `bytes` of a file. A negative `start` counts from its end. */
export async function readPart(path: string, start: number, bytes: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const position = start < 0 ? Math.max(0, (await file.stat()).size + start) : start;
    const { buffer, bytesRead } = await file.read(Buffer.alloc(bytes), 0, bytes, position);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
