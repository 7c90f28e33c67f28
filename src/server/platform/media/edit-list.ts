import { stat } from 'node:fs/promises';
import { readPart } from './read-part.ts';

/* A phone trims a video by listing the part to play. The rest stays in the file, and the demuxer reads only where that part starts. */

interface Box {
  type: string;
  start: number;
  end: number;
}

const mostBoxes = 1000;

async function boxesIn(path: string, { start, end }: Omit<Box, 'type'>): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let at = start; at + 8 <= end && boxes.length < mostBoxes;) {
    const header = await readPart(path, at, 16);
    const isLong = header.readUInt32BE(0) === 1;
    const size = isLong ? Number(header.readBigUInt64BE(8)) : header.readUInt32BE(0) || end - at;
    if (size < 8) break;
    boxes.push({ type: header.toString('latin1', 4, 8), start: at + (isLong ? 16 : 8), end: at + size });
    at += size;
  }
  return boxes;
}

async function contentAt(
  path: string,
  parent: Box,
  [type, ...deeper]: string[],
): Promise<Buffer | undefined> {
  const box = (await boxesIn(path, parent)).find((it) => it.type === type);
  if (!box) return undefined;
  return deeper.length > 0
    ? contentAt(path, box, deeper)
    : readPart(path, box.start, Math.min(box.end - box.start, 4096));
}

/** The part of a track that is played, in seconds of the played film. */
export interface Edits {
  start: number;
  end: number;
  /** It is made of several parts, or plays at another speed. */
  isComposite: boolean;
}

export const unedited: Edits = { start: 0, end: Infinity, isComposite: false };

function editsIn(list: Buffer, timescale: number): Edits {
  const width = list[0] === 1 ? 8 : 4;
  const numberAt = (at: number) => (width === 8 ? Number(list.readBigInt64BE(at)) : list.readInt32BE(at));
  const entries = Array.from({ length: Math.min(list.readUInt32BE(4), 100) }, (_, index) => {
    const at = 8 + index * (2 * width + 4);
    return {
      seconds: numberAt(at) / timescale,
      isEmpty: numberAt(at + width) === -1,
      rate: list.readInt32BE(at + 2 * width) / 65_536,
    };
  });
  const played = entries.filter(({ isEmpty }) => !isEmpty);
  const [first] = played;
  if (!first) return unedited;
  const start = entries.slice(0, entries.indexOf(first)).reduce((total, { seconds }) => total + seconds, 0);
  // A film that was written as it was shot gives no length.
  return {
    start,
    end: first.seconds > 0 ? start + first.seconds : Infinity,
    isComposite: played.length > 1 || first.rate !== 1,
  };
}

/** The edits of one track of an MP4 or a MOV. */
export async function readEdits(path: string, trackId: number): Promise<Edits> {
  const { size } = await stat(path);
  const movie = (await boxesIn(path, { start: 0, end: size })).find(({ type }) => type === 'moov');
  const header = movie && (await contentAt(path, movie, ['mvhd']));
  if (!movie || !header) return unedited;
  // After its dates, a movie's header holds its timescale, and a track's header holds its id.
  const afterDates = (box: Buffer) => box.readUInt32BE(box[0] === 1 ? 20 : 12);
  for (const track of (await boxesIn(path, movie)).filter(({ type }) => type === 'trak')) {
    const own = await contentAt(path, track, ['tkhd']);
    const list = await contentAt(path, track, ['edts', 'elst']);
    if (own && list && afterDates(own) === trackId) return editsIn(list, afterDates(header));
  }
  return unedited;
}
