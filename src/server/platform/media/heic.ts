import { readFile, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { Flaw } from './flaw.ts';
import { maxHeicMegabytes, refuseTooManyPixels } from './formats.ts';

/** The part of libheif's interface that gives pixels where they lie. Its usual one copies them twice. */
interface Libheif {
  ready: Promise<void>;
  HeifDecoder: new () => {
    decode: (file: Buffer) => { handle: unknown; get_width: () => number; get_height: () => number }[];
  };
  heif_colorspace: { heif_colorspace_RGB: unknown };
  heif_chroma: { heif_chroma_interleaved_RGBA: unknown };
  heif_js_decode_image2: (
    handle: unknown,
    space: unknown,
    chroma: unknown,
  ) => Promise<{ channels?: { data: Uint8Array; width: number; height: number; stride: number }[] }>;
}

const libheif = createRequire(import.meta.url)('libheif-js/wasm-bundle') as Libheif;

/** Gives upright RGBA pixels, reduced to `side`, so that the large ones never leave the thread. It blocks for a second or more, so it runs in the worker. */
export async function decodeHeic({ path, side }: { path: string; side: number }) {
  if ((await stat(path)).size > maxHeicMegabytes * 2 ** 20) throw new Flaw('heavyHeic');
  await libheif.ready;
  const [image] = new libheif.HeifDecoder().decode(await readFile(path));
  if (!image) throw new Flaw('damagedImage');
  refuseTooManyPixels(image.get_width(), image.get_height());

  const { channels = [] } = await libheif.heif_js_decode_image2(
    image.handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    libheif.heif_chroma.heif_chroma_interleaved_RGBA,
  );
  if (!channels[0]) throw new Flaw('damagedImage');
  const { data, width, height, stride } = channels[0];
  const row = width * 4;
  for (let line = 1; line < height; line++) data.copyWithin(line * row, line * stride, line * stride + row);

  const { data: pixels, info } = await sharp(data.subarray(0, row * height), {
    raw: { width, height, channels: 4 },
  })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { pixels: new Uint8Array(pixels), width: info.width, height: info.height };
}
