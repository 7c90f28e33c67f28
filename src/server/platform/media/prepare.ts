import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { minute } from '../clock.ts';
import { requireRoom, whileRoom } from '../disk.ts';
import type { Exchange } from '../http/exchange.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import type { StoredFile } from '../storage/files.ts';
import { discardOnFailure, headBytes } from '../storage/uploads.ts';
import { inWorker } from '../worker/in-worker.ts';
import { takingTurns } from '../worker/turns.ts';
import { drawFirstFrame, encodeVideo, hasFfmpeg } from './ffmpeg.ts';
import { Flaw } from './flaw.ts';
import { formatOfContent } from './formats.ts';
import { MissingImageLibrary, renderHeic, renderImage, weighImage, type Rendition } from './images.ts';
import { cannotProcessImages, storageFailed, storageNotSetUp } from './messages.ts';
import { readPart } from './read-part.ts';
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
  /** On a video, when ffmpeg can finish it: what to give `finishVideo`, from a job. */
  unfinished?: Unfinished;
  /** The resumable upload that it came from. */
  uploadId?: string;
}

export interface Unfinished {
  /** The file to encode: the original of a trimmed video, which has no row, or the video itself if it is HEVC. */
  sourceId?: string;
}

/** Where prepared files go. With an exchange, they are removed if its request fails. */
interface Destination {
  services: Services;
  centerId: string;
  exchange?: Exchange;
}

/* Heavy images go one at a time, which bounds the memory, and neither they nor a video hold up an ordinary photo. */
const inImageTurn = takingTurns(2);
const inHeavyImageTurn = takingTurns(1);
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
    if (error instanceof Refusal) throw error;
    services.log.error({ err: error }, 'media not stored');
    throw setupFault.test(error.code ?? error.name) ? storageNotSetUp() : storageFailed();
  });
  if (exchange) discardOnFailure(exchange, key);
  return { id: key.id, ...facts };
}

async function* contentOf(path: string): AsyncGenerator<Buffer> {
  yield* createReadStream(path);
}

const storeRendition = (destination: Destination, { type, content }: Rendition) =>
  store(destination, { type, size: content.length }, Readable.from(content));

/** Stores a file from the disk, unchanged. */
export async function storeAsIs(destination: Destination, path: string, type: string): Promise<StoredFile> {
  return store(destination, { type, size: (await stat(path)).size }, contentOf(path));
}

async function prepareImage(destination: Destination, path: string, render: typeof renderImage) {
  const { display, thumbnail } = await weighImage(path)
    .then(({ isHeavy }) =>
      (isHeavy ? inHeavyImageTurn : inImageTurn)(destination.centerId, () => render(path)),
    )
    .catch((error: unknown) => {
      if (!(error instanceof MissingImageLibrary)) throw error;
      destination.services.log.error({ err: error }, 'images cannot be processed');
      throw cannotProcessImages();
    });

  const { width, height } = display;
  return {
    width,
    height,
    display: await storeRendition(destination, display),
    thumbnail: await storeRendition(destination, thumbnail),
  };
}

async function rebuild(destination: Destination, path: string, target: string) {
  const { type, ...facts } = await inVideoTurn(destination.centerId, () =>
    inWorker('remuxVideo', { path, target }),
  );
  return { ...facts, display: await storeAsIs(destination, target, type) };
}

function prepareVideo(destination: Destination, path: string) {
  const { services, centerId } = destination;
  return withScratch(services, async (newPath) => {
    const { size } = await stat(path);
    requireRoom(services.config, size);
    const canEncode = await hasFfmpeg(services.config);

    const { display, width, height, isTrimmed, isHevc } = await rebuild(destination, path, newPath()).catch(
      async (error: unknown) => {
        if (!(canEncode && error instanceof Flaw && error.kind === 'cannotTrim')) throw error;
        // No part of it can be shown meanwhile, so this one cannot wait for the job.
        const encoded = newPath();
        await inVideoTurn(centerId, () => encodeVideo(services.config, path, encoded, 10 * minute)).catch(
          () => Promise.reject(error),
        );
        return { ...(await rebuild(destination, encoded, newPath())), isTrimmed: false };
      },
    );
    const video = { width, height, display, thumbnail: null };
    if (!canEncode) return video;
    const original = isTrimmed ? await storeAsIs(destination, path, display.type) : undefined;
    return { ...video, unfinished: { sourceId: original?.id ?? (isHevc ? display.id : undefined) } };
  });
}

/**
 * For a job: a video's thumbnail and, when it has a source, the H.264 copy that is to replace it. Gives nothing
 * when the video is gone. The sweep removes the files unless they are given their rows.
 */
export function finishVideo(services: Services, centerId: string, fileId: string, { sourceId }: Unfinished) {
  const destination = { services, centerId };
  return withScratch(services, async (newPath) => {
    async function download(id: string): Promise<string | undefined> {
      const content = await services.storage.read({ centerId, id });
      const path = newPath();
      if (content) await writeFile(path, whileRoom<Buffer>(services.config, content));
      return content && path;
    }
    const source = sourceId && (await download(sourceId));
    const shown = source ? newPath() : await download(fileId);
    if (!shown) return undefined;
    if (source) await encodeVideo(services.config, source, shown);
    const frame = newPath();
    await drawFirstFrame(services.config, shown, frame);
    const { thumbnail } = await renderImage(frame);
    return {
      copy: source ? await rebuild(destination, shown, newPath()) : undefined,
      thumbnail: await storeRendition(destination, thumbnail),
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

/** Prepares media from a job. If the job then fails to give the files their rows, the sweep removes them. */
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

/** A video that ffmpeg cannot read stays as it was published. A full disk or an outage is worth another try. */
export function giveUpIfUnreadable({ config, log }: Services, err: unknown): undefined {
  requireRoom(config, 2 ** 20);
  if (!(err instanceof Flaw || (err instanceof Error && 'cmd' in err))) throw err;
  log.warn({ err }, 'video not finished');
}
