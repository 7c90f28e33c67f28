import { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  NoSuchKey,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { StoreOutage, type Shelf } from './storage.ts';

interface Bucket {
  endpoint?: string;
  name?: string;
  region: string;
  prefix?: string;
  keyId?: string;
  secret?: string;
  isPathStyle: boolean;
}

/** Nothing is left for the SDK to discover, so it never asks a cloud's metadata service. */
function createClient(bucket: Bucket): S3Client {
  // On Node 20 it warns about its later versions, and this one is pinned.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  return new S3Client({
    endpoint: bucket.endpoint,
    region: bucket.region,
    forcePathStyle: bucket.isPathStyle,
    credentials: {
      accessKeyId: bucket.keyId ?? '',
      secretAccessKey: bucket.secret ?? '',
    },
    defaultsMode: 'standard',
    // Many compatible stores refuse the checksums that the SDK adds by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 10_000,
      socketTimeout: 60_000,
      // Each video that is playing holds a connection, and must not make other files wait.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

function outage(cause: NodeJS.ErrnoException): never {
  throw new StoreOutage(cause instanceof S3ServiceException ? cause.name : (cause.code ?? cause.name), cause);
}

/**
 * While a reader pauses, as a video's does, this client or the store drops the idle connection. The rest is
 * asked for again, for as long as each connection brings something.
 */
function resuming(first: Readable, openFrom: (offset: number) => Promise<Readable | undefined>): Readable {
  let body = first.on('error', () => {});
  async function* chunks() {
    for (let offset = 0, openedAt = 0; ; openedAt = offset) {
      try {
        for await (const chunk of body as AsyncIterable<Buffer>) {
          offset += chunk.length;
          yield chunk;
        }
        return;
      } catch (error) {
        const mayResume = !stream.destroyed && (offset > openedAt || body === first);
        const rest = mayResume ? await openFrom(offset) : undefined;
        if (!rest) throw error;
        body = rest;
      }
    }
  }
  const stream: Readable = Readable.from(chunks(), { objectMode: false });
  return stream.once('close', () => body.destroy());
}

/** Keeps each file under the prefix of a private bucket. */
export function bucketShelf(bucket: Bucket): Shelf {
  const client = createClient(bucket);
  const Bucket = bucket.name;
  const root = bucket.prefix ? `${bucket.prefix}/` : '';
  const objectAt = (name: string) => ({ Bucket, Key: root + name });
  const prefixOf = (folder: string) => (folder ? `${root}${folder}/` : root);

  async function open(name: string, Range?: string) {
    const found = await client
      .send(new GetObjectCommand({ ...objectAt(name), Range }))
      .catch((error: Error) => (error instanceof NoSuchKey ? undefined : outage(error)));
    return found?.Body as Readable | undefined;
  }

  async function* pagesUnder(Prefix: string) {
    try {
      yield* paginateListObjectsV2({ client }, { Bucket, Prefix, Delimiter: '/' });
    } catch (error) {
      outage(error as Error);
    }
  }

  return {
    async write(name, content) {
      const Body = Readable.from(content, { objectMode: false });
      // Two parts of 5 MB are in memory at most.
      const upload = new Upload({ client, params: { ...objectAt(name), Body }, queueSize: 2 });
      await upload.done().catch((error: Error) => {
        if (error === Body.errored) throw error;
        Body.destroy();
        outage(error);
      });
    },

    async read(name, range) {
      const from = (offset: number) =>
        open(name, `bytes=${(range?.start ?? 0) + offset}-${range?.end ?? ''}`);
      const body = await (range ? from(0) : open(name));
      return body && resuming(body, from);
    },

    async remove(name) {
      await client
        .send(new DeleteObjectCommand(objectAt(name)))
        .catch((error: Error) => error instanceof NoSuchKey || outage(error));
    },

    async folders(folder) {
      const names: string[] = [];
      for await (const { CommonPrefixes = [] } of pagesUnder(prefixOf(folder))) {
        names.push(
          ...CommonPrefixes.map(({ Prefix = '' }) =>
            Prefix.slice(prefixOf(folder).length).replace(/\/$/, ''),
          ),
        );
      }
      return names;
    },

    async *list(folder) {
      for await (const { Contents = [] } of pagesUnder(prefixOf(folder))) {
        for (const { Key = '', LastModified: writtenAt } of Contents) {
          if (writtenAt) yield { name: Key.slice(prefixOf(folder).length), writtenAt };
        }
      }
    },

    async check() {
      const command = new ListObjectsV2Command({ Bucket, Prefix: root, Delimiter: '/', MaxKeys: 1 });
      await client.send(command, { abortSignal: AbortSignal.timeout(10_000) }).catch(outage);
    },
  };
}
