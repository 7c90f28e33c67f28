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
import type { Config } from '../config/config.ts';
import { isId, nameOf, StoreOutage, type FileKey, type Storage } from './storage.ts';

/** Nothing is left for the SDK to discover, so it never asks a cloud's metadata service. */
function createClient(config: Config): S3Client {
  // On Node 20 it warns about its later versions, and this one is pinned.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  return new S3Client({
    endpoint: config.S3_ENDPOINT,
    region: config.S3_REGION,
    forcePathStyle: config.S3_PATH_STYLE === 'on',
    credentials: {
      accessKeyId: config.S3_ACCESS_KEY_ID ?? '',
      secretAccessKey: config.S3_SECRET_ACCESS_KEY ?? '',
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

/** Keeps each file at `{S3_PREFIX}/{centre}/{id}` in a private bucket. */
export function s3Storage(config: Config): Storage {
  const client = createClient(config);
  const Bucket = config.S3_BUCKET;
  const root = config.S3_PREFIX ? `${config.S3_PREFIX}/` : '';
  const objectAt = ({ centerId, id }: FileKey) => ({ Bucket, Key: root + nameOf(centerId, id) });

  async function* pagesUnder(Prefix: string) {
    try {
      yield* paginateListObjectsV2({ client }, { Bucket, Prefix, Delimiter: '/' });
    } catch (error) {
      outage(error as Error);
    }
  }

  return {
    async write(key, content) {
      const Body = Readable.from(content, { objectMode: false });
      // Two parts of 5 MB are in memory at most.
      const upload = new Upload({ client, params: { ...objectAt(key), Body }, queueSize: 2 });
      await upload.done().catch((error: Error) => {
        if (error === Body.errored) throw error;
        Body.destroy();
        outage(error);
      });
    },

    async read(key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const found = await client
        .send(new GetObjectCommand({ ...objectAt(key), Range }))
        .catch((error: Error) => (error instanceof NoSuchKey ? undefined : outage(error)));
      return found?.Body as Readable | undefined;
    },

    async remove(key) {
      await client
        .send(new DeleteObjectCommand(objectAt(key)))
        .catch((error: Error) => error instanceof NoSuchKey || outage(error));
    },

    async centerIds() {
      const names: string[] = [];
      for await (const { CommonPrefixes = [] } of pagesUnder(root)) {
        names.push(...CommonPrefixes.map(({ Prefix = '' }) => Prefix.slice(root.length).replace(/\/$/, '')));
      }
      return names.filter(isId);
    },

    async *list(centerId) {
      const prefix = `${root}${nameOf(centerId)}/`;
      for await (const { Contents = [] } of pagesUnder(prefix)) {
        for (const { Key = '', LastModified: writtenAt } of Contents) {
          const id = Key.slice(prefix.length);
          if (isId(id) && writtenAt) yield { id, writtenAt };
        }
      }
    },

    async check() {
      const command = new ListObjectsV2Command({ Bucket, Prefix: root, Delimiter: '/', MaxKeys: 1 });
      await client.send(command, { abortSignal: AbortSignal.timeout(10_000) }).catch(outage);
    },
  };
}
