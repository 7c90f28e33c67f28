import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { Exchange } from '../http/exchange.ts';
import type { Services } from '../services.ts';
import type { StoredFile } from '../storage/files.ts';
import { discardOnFailure, headBytes } from '../storage/uploads.ts';
import { formatOfContent } from './formats.ts';
import { MissingImageLibrary, renderHeic, renderImage, type Rendition } from './images.ts';
import { inWorker } from './in-worker.ts';
import { cannotProcessImages, storageFailed, storageNotSetUp } from './messages.ts';
import { readPart } from './read-part.ts';
import { takingTurns } from './turns.ts';
import { withScratch } from './workspace.ts';

/** Processed files that are in the store. They are removed unless `keepMedia` gives each a row. */
export interface PreparedMedia {
  kind: 'image' | 'video';
  /** As displayed: upright, and at the size of `display`. */
  width: number;
  height: number;
  /** The size of the original. */
  uploadedBytes: number;
  display: StoredFile;
  thumbnail: StoredFile | null;
  /** The resumable upload that it came from. */
  uploadId?: string;
}

/** Where prepared files go. With an exchange, they are removed if its request fails. */
interface Destination {
  services: Services;
  centerId: string;
  exchange?: Exchange;
}

/* Two of Node's four background threads stay free for files and passwords. A video holds up no photo. */
const inImageTurn = takingTurns(2);
const inVideoTurn = takingTurns(1);

/** What a folder or a bucket answers when it is set up wrongly: trying again would not help. */
const setupFault =
  /^(EACCES|EPERM|EROFS|ENOTDIR|NoSuchBucket|AccessDenied|InvalidAccessKeyId|SignatureDoesNotMatch)$/;

async function store(
  { services, centerId, exchange }: Destination,
  facts: Omit<StoredFile, 'id'>,
  content: AsyncIterable<Uint8Array>,
): Promise<StoredFile> {
  const key = { centerId, id: randomUUID() };
  await services.storage.write(key, content).catch((error: NodeJS.ErrnoException) => {
    services.log.error({ err: error }, 'media not stored');
    throw setupFault.test(error.code ?? error.name) ? storageNotSetUp() : storageFailed();
  });
  if (exchange) discardOnFailure(exchange, key);
  return { id: key.id, ...facts };
}

async function* contentOf(path: string): AsyncGenerator<Buffer> {
  yield* createReadStream(path);
}

async function prepareImage(destination: Destination, path: string, render: typeof renderImage) {
  const { display, thumbnail } = await inImageTurn(() => render(path)).catch((error: unknown) => {
    if (!(error instanceof MissingImageLibrary)) throw error;
    destination.services.log.error({ err: error }, 'images cannot be processed');
    throw cannotProcessImages();
  });
  const keep = ({ type, content }: Rendition) =>
    store(destination, { type, size: content.length }, Readable.from(content));
  const { width, height } = display;
  return { width, height, display: await keep(display), thumbnail: await keep(thumbnail) };
}

function prepareVideo(destination: Destination, path: string) {
  return withScratch(destination.services, async (newPath) => {
    const target = newPath();
    const { type, width, height } = await inVideoTurn(() => inWorker('remuxVideo', { path, target }));
    const { size } = await stat(target);
    return {
      width,
      height,
      display: await store(destination, { type, size }, contentOf(target)),
      thumbnail: null,
    };
  });
}

/** Throws a `Flaw` when the content is unusable. The original is left where it is. */
export async function prepareFile(destination: Destination, path: string): Promise<PreparedMedia> {
  const format = await formatOfContent(await readPart(path, 0, headBytes));
  const { size: uploadedBytes } = await stat(path);
  if (format === 'video') return { kind: 'video', uploadedBytes, ...(await prepareVideo(destination, path)) };
  const render = format === 'heic' ? renderHeic : renderImage;
  return { kind: 'image', uploadedBytes, ...(await prepareImage(destination, path, render)) };
}

/** For a job. If it then fails to give the files their rows, the sweep removes them. */
export function prepareBytes(
  services: Services,
  centerId: string,
  bytes: Uint8Array,
): Promise<PreparedMedia> {
  return withScratch(services, async (newPath) => {
    const path = newPath();
    await writeFile(path, bytes);
    return prepareFile({ services, centerId }, path);
  });
}
