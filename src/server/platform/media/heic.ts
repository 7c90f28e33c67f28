import { readFile, stat } from 'node:fs/promises';
import decode from 'heic-decode';
import sharp from 'sharp';
import { Flaw } from './flaw.ts';
import { maxHeicMegabytes, refuseTooManyPixels } from './formats.ts';

/** The library's published types leave out the size, which it reads from the header. */
type Undecoded = Awaited<ReturnType<typeof decode.all>>[number] & { width: number; height: number };

/** Gives upright RGBA pixels, reduced to `side`, so that the large ones never leave the thread. It blocks for a second or more, so it runs in the worker. */
export async function decodeHeic({ path, side }: { path: string; side: number }) {
  if ((await stat(path)).size > maxHeicMegabytes * 2 ** 20) throw new Flaw('heavyHeic');
  const [image] = (await decode.all({ buffer: await readFile(path) })) as Undecoded[];
  if (!image) throw new Flaw('damagedImage');
  refuseTooManyPixels(image.width, image.height);
  const { data, width, height } = await image.decode();
  const { data: pixels, info } = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { pixels: new Uint8Array(pixels), width: info.width, height: info.height };
}
