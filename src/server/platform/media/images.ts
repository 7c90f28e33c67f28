import { crc32, deflateSync } from 'node:zlib';
import type { Metadata, Sharp, SharpOptions } from 'sharp';
import { inWorker } from '../worker/in-worker.ts';
import { isCutGif } from './cut-short.ts';
import { blameFile, Flaw } from './flaw.ts';
import { refuseTooManyPixels } from './formats.ts';
import { readPart } from './read-part.ts';

/** The longest side, in pixels. */
const sides = { display: 2048, thumbnail: 640 };

/** Some phones write JPEGs that the decoder warns about, and that are whole. */
const harmlessWarning = /Invalid SOS parameters|extraneous bytes before marker/;

export interface Rendition {
  content: Buffer;
  type: string;
  width: number;
  height: number;
}

type Renditions = Record<keyof typeof sides, Rendition>;

/** sharp is native code, which an installation for another system lacks. */
export class MissingImageLibrary extends Error {}

async function loadSharp() {
  const { default: sharp } = await import('sharp').catch((cause: unknown) => {
    throw new MissingImageLibrary('sharp cannot be loaded', { cause });
  });
  // No file is read twice, and the cache would keep originals open.
  sharp.cache(false);
  return sharp;
}

/** sharp writes no metadata unless it is asked to. */
async function render(image: Sharp, side: number, format: 'jpeg' | 'webp'): Promise<Rendition> {
  const resized = image.resize(side, side, { fit: 'inside', withoutEnlargement: true });
  const encoded =
    format === 'jpeg'
      ? resized.flatten({ background: 'white' }).jpeg({ quality: 82, progressive: true })
      : resized.webp({ quality: 78, effort: 2 });
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true });
  return {
    content: data,
    type: `image/${format}`,
    width: info.width,
    height: info.pageHeight ?? info.height,
  };
}

/** The thumbnail is made from the display size, so that a large original is decoded once. */
async function withThumbnail(display: Rendition): Promise<Renditions> {
  const sharp = await loadSharp();
  return {
    display,
    thumbnail: await render(sharp(display.content, { animated: true }), sides.thumbnail, 'webp'),
  };
}

const framesOf = ({ format, pages = 1 }: Metadata) => (format === 'gif' || format === 'webp' ? pages : 1);

/** What a decoder holds at once, in bytes. A plain JPEG or PNG is read a few lines at a time, and the others whole. */
function memoryFor(header: Metadata): number {
  const { format, width, height, channels, depth, isProgressive, chromaSubsampling } = header;
  const pixels = width * height;
  const sampleBytes = depth === 'uchar' ? 1 : depth === 'ushort' ? 2 : 4;
  if (format === 'jpeg')
    return isProgressive ? pixels * 2 * (chromaSubsampling === '4:2:0' ? 1.5 : channels) : 0;
  if (format === 'png' && !isProgressive) return width * channels * sampleBytes * Math.min(height, 1000);
  if (format === 'heif') return pixels * (header.compression === 'av1' ? 20 : 9);
  return pixels * channels * sampleBytes;
}

const mostMemory = 240 * 2 ** 20;

/** Refuses an image that is too large, from its header. A heavy one is slow, or takes much memory. */
export async function weighImage(path: string): Promise<{ isHeavy: boolean }> {
  const sharp = await loadSharp();
  const header = await sharp(path, { limitInputPixels: false })
    .metadata()
    .catch((error: unknown) => {
      throw blameFile(error, 'damagedImage');
    });
  if (header.format === 'svg') throw new Flaw('notMedia');
  refuseTooManyPixels(header.width, header.height * framesOf(header));
  const memory = memoryFor(header);
  if (memory > mostMemory) throw new Flaw('heavyImage');
  return { isHeavy: memory > mostMemory / 8 || header.width * header.height * framesOf(header) > 25e6 };
}

async function renderDisplay(path: string): Promise<Rendition> {
  const sharp = await loadSharp();
  const header = await sharp(path, { limitInputPixels: false }).metadata();
  const frames = framesOf(header);
  if (header.format === 'gif' && (await isCutGif(path))) throw new Flaw('damagedImage');

  // JPEG opens anywhere once downloaded, but has neither transparency nor animation.
  const format = header.hasAlpha || frames > 1 ? 'webp' : 'jpeg';
  const attempt = (failOn: SharpOptions['failOn']) =>
    render(sharp(path, { failOn, animated: frames > 1, autoOrient: frames === 1 }), sides.display, format);
  return attempt('warning').catch((error: Error) => {
    if (!harmlessWarning.test(error.message)) throw error;
    return attempt('error');
  });
}

export async function renderImage(path: string): Promise<Renditions> {
  // Loaded first, so that a library that is missing is not taken for a damaged file.
  await loadSharp();
  const display = await renderDisplay(path).catch((error: unknown) => {
    throw blameFile(error, 'damagedImage');
  });
  return withThumbnail(display);
}

/** The file's colour profile. Some phones name Display P3 by its code, 12, in place of embedding it. */
async function profileOf(path: string): Promise<Buffer | undefined> {
  const sharp = await loadSharp();
  const { icc } = await sharp(path, { limitInputPixels: false }).metadata();
  if (icc || !(await readPart(path, 0, 65_536)).includes('colrnclx\0\x0c')) return icc;
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'black' } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

/** sharp takes a profile only from a file, so it is put into a PNG, after the header's 33 bytes. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(profile)]);
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  return Buffer.concat([
    png.subarray(0, 33),
    word(chunk.length - 4),
    chunk,
    word(crc32(chunk)),
    png.subarray(33),
  ]);
}

/** sharp reads HEIC's header, but cannot decode it. */
export async function renderHeic(path: string): Promise<Renditions> {
  const sharp = await loadSharp();
  const { pixels, width, height } = await inWorker('decodeHeic', { path, side: sides.display });
  const profile = await profileOf(path);
  const reduced = await sharp(pixels, { raw: { width, height, channels: 4 } })
    .png({ compressionLevel: 0 })
    .toBuffer();
  return withThumbnail(
    await render(sharp(profile ? withProfile(reduced, profile) : reduced), sides.display, 'jpeg'),
  );
}
