import { randomUUID } from 'node:crypto';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import type { Bilingual } from '#contract/language.ts';
import type { Exchange } from '../http/exchange.ts';
import { typeOfContent } from '../media/formats.ts';
import { Refusal } from '../refusal.ts';
import type { Center } from '../scope.ts';
import { removeUnlessKept, type StoredFile } from './files.ts';
import {
  fileEmpty,
  fileMissing,
  fileTooLarge,
  notMultipart,
  uploadBroken,
  wrongFileType,
} from './messages.ts';
import type { FileKey } from './storage.ts';

export interface UploadRules {
  field: string;
  megabytes: number;
  /** Media types. A file's own name and declared type count for nothing. */
  types: readonly string[];
  /** Those types in words, for a refusal. */
  expected: Bilingual;
}

export const megabyte = 2 ** 20;
const demoMegabytes = 2;
/** Room for the boundaries and headers around a file. */
const envelopeBytes = 16_384;
/** Enough to recognise any image, video or document. */
export const headBytes = 4100;

/** The most that one file may weigh in a centre. Anyone can enter the demo, so it takes small files only. */
export function allowedMegabytes({ isDemo }: Center, megabytes: number): number {
  return isDemo ? Math.min(megabytes, demoMegabytes) : megabytes;
}

/** Removes stored content again if the request fails. */
export function discardOnFailure(exchange: Exchange, key: FileKey): void {
  exchange.atEnd(async (hasSucceeded) => hasSucceeded || removeUnlessKept(exchange.services, key));
}

async function typeOf(head: Buffer, { field, types, expected }: UploadRules): Promise<string> {
  if (head.length === 0) throw fileEmpty(field);
  const type = await typeOfContent(head);
  if (!types.includes(type)) throw wrongFileType(field, expected);
  return type;
}

export async function firstFile(request: FastifyRequest, field: string): Promise<MultipartFile> {
  // The size is counted as the file is read, because the parser would read on to the end before it told.
  const limits = { fileSize: Infinity, fields: 20, fieldSize: 1024 };
  const part = await request.file({ limits }).catch(() => {
    throw uploadBroken();
  });
  if (part?.fieldname !== field) throw fileMissing(field);
  return part;
}

/**
 * Streams a request's one file into the store. Call it in `prepare`, then `keepFile` in the handler.
 * If the request fails at any point, the file is removed.
 */
export async function receiveFile(
  exchange: Exchange,
  center: Center,
  rules: UploadRules,
): Promise<StoredFile> {
  const { request, services } = exchange;
  const megabytes = allowedMegabytes(center, rules.megabytes);
  const tooLarge = () => fileTooLarge(rules.field, megabytes, center.isDemo);
  if (!request.isMultipart()) throw notMultipart(rules.field);
  if (Number(request.headers['content-length']) > megabytes * megabyte + envelopeBytes) throw tooLarge();
  if (request.raw.destroyed) throw uploadBroken();

  const { file: source } = await firstFile(request, rules.field);
  const file = { id: randomUUID(), type: '', size: 0 };

  async function* checked(): AsyncGenerator<Buffer> {
    const head: Buffer[] = [];
    try {
      for await (const chunk of source as AsyncIterable<Buffer>) {
        file.size += chunk.length;
        if (file.size > megabytes * megabyte) throw tooLarge();
        if (!file.type) head.push(chunk);
        if (!file.type && file.size >= headBytes) file.type = await typeOf(Buffer.concat(head), rules);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof Refusal ? error : uploadBroken();
    }
    file.type ||= await typeOf(Buffer.concat(head), rules);
  }

  const key = { centerId: center.id, id: file.id };
  await services.storage.write(key, checked());
  discardOnFailure(exchange, key);
  return file;
}

/** Lets the rest of a body go by. A browser does not read the answer until it has sent everything. */
export function skipRestOfUpload({ request }: Exchange): void {
  request.raw.unpipe().resume();
}
