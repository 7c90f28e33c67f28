import type { Sharp, SharpOptions } from 'sharp';
import { isCutGif } from './cut-short.ts';
import { blameFile, Flaw } from './flaw.ts';
import { refuseTooManyPixels } from './formats.ts';
import { inWorker } from './in-worker.ts';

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

/** From the display size, so that a large original is decoded once. */
async function withThumbnail(display: Rendition): Promise<Renditions> {
  const sharp = await loadSharp();
  return {
    display,
    thumbnail: await render(sharp(display.content, { animated: true }), sides.thumbnail, 'webp'),
  };
}

async function renderDisplay(path: string): Promise<Rendition> {
  const sharp = await loadSharp();
  const header = await sharp(path, { limitInputPixels: false }).metadata();
  if (header.format === 'svg') throw new Flaw('notMedia');
  const frames = header.format === 'gif' || header.format === 'webp' ? (header.pages ?? 1) : 1;
  refuseTooManyPixels(header.width, header.height * frames);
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

/** sharp reads HEIC's header, but cannot decode it. */
export async function renderHeic(path: string): Promise<Renditions> {
  const [sharp, { pixels, width, height }] = await Promise.all([
    loadSharp(),
    inWorker('decodeHeic', { path }),
  ]);
  return withThumbnail(
    await render(sharp(pixels, { raw: { width, height, channels: 4 } }), sides.display, 'jpeg'),
  );
}
