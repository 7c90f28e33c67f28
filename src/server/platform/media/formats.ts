import { videoTypes } from '#contract/features/care/feed/rules.ts';
import { Flaw } from './flaw.ts';

export type Format = 'image' | 'heic' | 'video';

export const maxMegapixels = 120;
/** HEIC's decoder is the only one that needs the whole file in memory. */
export const maxHeicMegabytes = 100;

const readBySharp = /^image\/(jpeg|a?png|webp|gif|avif|tiff)$/;
const readAsVideo: readonly string[] = [...videoTypes, 'video/x-m4v'];

/** How to read a file of this media type. */
export function formatOfType(type: string): Format {
  if (readBySharp.test(type)) return 'image';
  if (/^image\/hei[cf](-sequence)?$/.test(type)) return 'heic';
  if (readAsVideo.includes(type)) return 'video';
  if (type.startsWith('image/')) throw new Flaw('imageFormat');
  throw new Flaw(type.startsWith('video/') ? 'videoFormat' : 'notMedia');
}

/** The media type that a file's first bytes show, whatever its name. Empty when they show none. */
export async function typeOfContent(head: Uint8Array): Promise<string> {
  const { fileTypeFromBuffer } = await import('file-type');
  return (await fileTypeFromBuffer(head).catch(() => undefined))?.mime ?? '';
}

export async function formatOfContent(head: Uint8Array): Promise<Format> {
  if (head.length === 0) throw new Flaw('empty');
  return formatOfType(await typeOfContent(head));
}

export function refuseTooManyPixels(width: number, height: number): void {
  if (width * height > maxMegapixels * 1e6) throw new Flaw('tooManyPixels');
}

const extensions: Record<string, string> = { 'image/jpeg': 'jpg', 'video/quicktime': 'mov' };

/** For the name of a prepared file. */
export const extensionOf = (type: string) => extensions[type] ?? type.slice(type.indexOf('/') + 1);
