import { stat } from 'node:fs/promises';
import { readPart } from './read-part.ts';

/* The readers of these formats take a file that is cut short for a shorter film, so it is checked first. */

/** A GIF ends with an empty block, then a semicolon. */
export const isCutGif = async (path: string) => !(await readPart(path, -64, 64)).includes('\0;');

/** MP4 and MOV are a row of boxes that each start with their size. Some cameras append other things. */
export async function isCutMp4(path: string): Promise<boolean> {
  const { size } = await stat(path);
  let start = 0;
  while (start + 16 <= size) {
    const header = await readPart(path, start, 16);
    const length = header.readUInt32BE(0) === 1 ? Number(header.readBigUInt64BE(8)) : header.readUInt32BE(0);
    if (length < 8) return false;
    start += length;
    if (start > size) return ['mdat', 'moov', 'moof'].includes(header.toString('latin1', 4, 8));
  }
  return false;
}

/** Where the WebM element at `start` ends: nothing if it does not say, as in a live recording. */
async function endOfElement(path: string, start: number): Promise<number | undefined> {
  // A four-byte id, then a size whose leading zeros tell how many bytes it takes.
  const [first = 0, ...rest] = await readPart(path, start + 4, 8);
  const width = Math.clz32(first) - 23;
  const highest = first & (0xff >> width);
  const lower = rest.slice(0, width - 1);
  if (highest === 0xff >> width && lower.every((byte) => byte === 0xff)) return undefined;
  return start + 4 + width + lower.reduce((size, byte) => size * 256 + byte, highest);
}

/** WebM is a header, then one segment that holds everything. */
export async function isCutWebm(path: string): Promise<boolean> {
  const headerEnd = await endOfElement(path, 0);
  const segmentEnd = headerEnd && (await endOfElement(path, headerEnd));
  return (segmentEnd ?? 0) > (await stat(path)).size;
}
