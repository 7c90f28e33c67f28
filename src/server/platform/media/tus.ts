import { randomUUID } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import type { Exchange } from '../http/exchange.ts';
import type { Center } from '../scope.ts';
import type { Services } from '../services.ts';
import { uploadBroken } from '../storage/messages.ts';
import { uploads } from '../storage/tables.ts';
import { mediaTooLarge, notTus, pastDeclaredSize, tooManyChunks, wrongOffset } from './messages.ts';
import { inParts } from './parts.ts';
import type { Upload } from './resumable.ts';
import { maxFileBytes } from './sizes.ts';

/*
 * The core of the tus protocol, with its deferred length. It takes no lock, which a killed instance
 * would leave behind: a part counts once its row is updated, and only if the offset has not moved.
 */

const chunkType = 'application/offset+octet-stream';
const maxParts = 10_000;

/** Answers how much of an upload has arrived. */
export function reportProgress({ reply }: Exchange, { size, received }: Upload): void {
  reply.headers({
    'tus-resumable': '1.0.0',
    'upload-offset': received,
    ...(size === null ? { 'upload-defer-length': 1 } : { 'upload-length': size }),
  });
}

function numberIn({ request }: Exchange, header: string): number | undefined {
  const text = request.headers[header];
  if (text !== undefined && !/^\d{1,15}$/.test(String(text))) throw notTus(400);
  return text === undefined ? undefined : Number(text);
}

/** Changes an upload, unless another request has got there first. */
async function advance({ database, clock }: Services, from: Upload, changes: Partial<Upload>) {
  const isUnmoved = and(
    eq(uploads.id, from.id),
    eq(uploads.received, from.received),
    from.size === null ? isNull(uploads.size) : undefined,
  );
  const [changed] = await database.inCenter(from.centerId, async (tx) =>
    tx
      .update(uploads)
      .set({ ...changes, writtenAt: clock.now() })
      .where(isUnmoved)
      .returning(),
  );
  return changed;
}

async function appendPart(
  services: Services,
  upload: Upload,
  content: AsyncIterable<Buffer>,
  checkSize: (bytes: number) => void,
): Promise<Upload> {
  if (upload.parts.length >= maxParts) throw tooManyChunks(maxParts);
  let { received } = upload;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      received += chunk.length;
      checkSize(received);
      yield chunk;
    }
  }

  const key = { centerId: upload.centerId, id: randomUUID() };
  await services.storage.write(key, counted());
  const longer = await advance(services, upload, { received, parts: [...upload.parts, key.id] });
  if (longer) return longer;
  await services.storage.remove(key);
  throw wrongOffset();
}

/** Appends the request's body to an upload. What arrives before a cut is kept. `checkRoom` is told of its size. */
export async function receiveChunk(
  exchange: Exchange,
  center: Center,
  found: Upload,
  checkRoom: (bytes: number) => void,
): Promise<void> {
  const { services, request, reply } = exchange;
  if (request.headers['content-type'] !== chunkType) throw notTus(415);
  const offset = numberIn(exchange, 'upload-offset');
  const size = numberIn(exchange, 'upload-length') ?? found.size;
  if (offset === undefined || (found.size !== null && size !== found.size)) throw notTus(400);
  if (offset !== found.received) throw wrongOffset();

  function checkSize(bytes: number): void {
    if (size !== null && bytes > size) throw pastDeclaredSize();
    const max = maxFileBytes(center);
    if ((size ?? bytes) > max) throw mediaTooLarge({ name: found.filename }, max, center.isDemo);
    checkRoom(size ?? bytes);
  }
  checkSize(offset + (numberIn(exchange, 'content-length') ?? 0));

  const sized = size === found.size ? found : await advance(services, found, { size });
  if (!sized) throw wrongOffset();
  let upload = sized;
  try {
    const isWhole = await inParts(request.raw, async (part) => {
      upload = await appendPart(services, upload, part, checkSize);
    });
    if (!isWhole) throw uploadBroken();
  } catch (error) {
    // Part of the body has been read: the connection cannot serve again.
    reply.header('connection', 'close');
    throw error;
  }
  reportProgress(exchange, upload);
}
