import type { Server } from '@tus/server';
import type { Exchange } from '../http/exchange.ts';
import { notFound, type Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { uploadBroken } from '../storage/messages.ts';
import { mediaTooLarge, notTus, pastDeclaredSize, wrongOffset } from './messages.ts';
import { findUpload, nameOfUpload, openUploadStore, type Owner } from './resumable.ts';
import { maxFileBytes } from './sizes.ts';

/*
 * The tus library writes the chunks, and makes a stalled request give way to the one that resumes it.
 * It sees a request only once the caller is known to own the upload, and never answers by itself.
 */

const chunkType = 'application/offset+octet-stream';
const requestHeaders = ['content-length', 'content-type', 'upload-length', 'upload-offset'];
const answerHeaders = [
  'connection',
  'tus-resumable',
  'upload-defer-length',
  'upload-length',
  'upload-offset',
];

const servers = new WeakMap<Services, Promise<Server>>();

async function createServer(services: Services): Promise<Server> {
  const { Server } = await import('@tus/server');
  return new Server({
    path: '/uploads',
    datastore: await openUploadStore(services),
    maxSize: ({ headers }) => Number(headers.get('max-size')),
    lockDrainTimeout: 200,
  });
}

async function askTus(
  exchange: Exchange,
  owner: Owner,
  name: string,
  method: 'HEAD' | 'PATCH',
): Promise<Response> {
  const { services, request } = exchange;
  const server = servers.get(services) ?? createServer(services);
  servers.set(services, server);

  const headers = new Headers({ 'tus-resumable': '1.0.0', 'max-size': String(maxFileBytes(owner.center)) });
  for (const header of method === 'PATCH' ? requestHeaders : []) {
    const value = request.headers[header];
    if (typeof value === 'string') headers.set(header, value);
  }
  const init = { method, headers, duplex: 'half', body: method === 'PATCH' ? bodyOf(exchange) : null };
  return (await server).handleWeb(new Request(`http://tus/uploads/${name}`, init));
}

/** Reads only as fast as the disk writes. Node 20's `Readable.toWeb` would queue a whole gigabyte. */
function bodyOf({ request }: Exchange): ReadableStream<Buffer> {
  const chunks: AsyncIterator<Buffer, undefined> = request.raw.iterator({ destroyOnReturn: false });
  return new ReadableStream(
    {
      async pull(controller) {
        const { value } = await chunks.next();
        if (value) controller.enqueue(value);
        else controller.close();
      },
    },
    { highWaterMark: 0 },
  );
}

async function relay(exchange: Exchange, owner: Owner, id: string, method: 'HEAD' | 'PATCH'): Promise<void> {
  const { services, request, reply } = exchange;
  const name = nameOfUpload(owner, id);
  const { size, metadata } = await findUpload(services, name);
  if (method === 'PATCH' && request.headers['content-type'] !== chunkType) throw notTus(415);

  const answer = await askTus(exchange, owner, name, method);
  if (answer.ok) {
    for (const [header, value] of answer.headers)
      if (answerHeaders.includes(header)) reply.header(header, value);
    reply.header('cache-control', 'no-store');
    return;
  }

  // Part of the body may have been read: the connection cannot serve again.
  if (request.raw.readableDidRead) reply.header('connection', 'close');
  if (request.raw.readableAborted) throw uploadBroken();
  const { center } = owner;
  const refusals: Record<number, () => Refusal> = {
    400: () => notTus(400),
    403: () => notTus(400),
    404: notFound,
    409: wrongOffset,
    410: notFound,
    413: () =>
      size === undefined
        ? mediaTooLarge({ name: metadata?.filename ?? '' }, maxFileBytes(center), center.isDemo)
        : pastDeclaredSize(),
  };
  throw refusals[answer.status]?.() ?? new Error(`tus answered ${answer.status}: ${await answer.text()}`);
}

/** Answers how much of an upload has arrived, in the headers of tus. */
export const reportProgress = (exchange: Exchange, owner: Owner, id: string) =>
  relay(exchange, owner, id, 'HEAD');

/** Appends the request's body to an upload. What arrives before a cut is kept. */
export const receiveChunk = (exchange: Exchange, owner: Owner, id: string) =>
  relay(exchange, owner, id, 'PATCH');
