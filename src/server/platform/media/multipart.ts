import { writeFile } from 'node:fs/promises';
import type { Multipart, MultipartFile, MultipartValue } from '@fastify/multipart';
import { limits } from '#contract/limits.ts';
import { whileRoom } from '../disk.ts';
import type { Exchange } from '../http/exchange.ts';
import { refuseUnstorable } from '../http/input.ts';
import { invalid } from '../refusal.ts';
import type { Center } from '../scope.ts';
import { fileMissing, notMultipart, uploadBroken } from '../storage/messages.ts';
import { headBytes } from '../storage/uploads.ts';
import { formatOfContent } from './formats.ts';
import { mediaTooLarge, naming, textTooLong, tooManyFiles, totalTooLarge, type Sent } from './messages.ts';
import { prepareFile, type PreparedMedia } from './prepare.ts';
import { maxFileBytes } from './sizes.ts';
import { withScratch } from './workspace.ts';

export interface MediaRules {
  field: string;
  maxFiles: number;
  /** The limit for all the files together. */
  maxBytes: number;
  /** Throws a `Flaw` unless a file that starts so is wanted. By default, photos and videos are. */
  checkHead?: (head: Buffer) => Promise<unknown>;
  /** These replace the default refusals, which speak of a post. */
  tooMany?: () => Error;
  tooHeavy?: () => Error;
}

type Fields = Record<string, string[]>;
type Original = Sent & { path: string };

/** Sizes are counted as files are read, because the parser would read on to the end before it told. */
const parserLimits = { fileSize: Infinity, parts: 300, fieldSize: limits.textLength * 4 + 1 };

const nameOf = ({ fieldname }: Multipart) => fieldname.replace(/\[]$/, '');

/** A failure to read the request is the sender's, unlike a failure to write what was read. */
async function* fromSender<T>(source: AsyncIterable<T>): AsyncGenerator<T> {
  try {
    yield* source;
  } catch {
    throw uploadBroken();
  }
}

function textOf(part: MultipartValue): string {
  if (part.valueTruncated) throw invalid({ [nameOf(part)]: textTooLong });
  // A form sends each line break as two characters.
  return typeof part.value === 'string' ? part.value.replaceAll('\r\n', '\n') : JSON.stringify(part.value);
}

/** Refuses as soon as the type or the size is known to be wrong. */
async function* checked(
  { file }: MultipartFile,
  { checkHead = formatOfContent }: MediaRules,
  count: (bytes: number) => void,
): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of fromSender<Buffer>(file)) {
    count(chunk.length);
    head &&= Buffer.concat([head, chunk]);
    if (head && head.length >= headBytes) {
      await checkHead(head);
      head = undefined;
    }
    yield chunk;
  }
}

export async function readForm(
  { request, services: { config } }: Exchange,
  center: Center,
  rules: MediaRules,
  newPath: () => string,
) {
  const { field, maxFiles, maxBytes } = rules;
  const fields = new Map<string, string[]>();
  const originals: Original[] = [];
  let total = 0;

  for await (const part of fromSender(request.parts({ limits: parserLimits }))) {
    if (part.type === 'field') {
      fields.set(nameOf(part), [...(fields.get(nameOf(part)) ?? []), textOf(part)]);
      continue;
    }
    if (nameOf(part) !== field) throw fileMissing(field);
    const original = { name: part.filename ?? '', field, path: newPath() };
    let size = 0;
    const content = checked(part, rules, (bytes) => {
      size += bytes;
      total += bytes;
      if (originals.length >= maxFiles) throw rules.tooMany?.() ?? tooManyFiles(field);
      if (size > maxFileBytes(center)) throw mediaTooLarge(original, maxFileBytes(center), center.isDemo);
      if (total > maxBytes) throw rules.tooHeavy?.() ?? totalTooLarge(field);
    });
    await writeFile(original.path, whileRoom(config, content)).catch((error: unknown) => {
      throw naming(original, error);
    });
    // A file input that was left empty is sent as a file with no name and no content.
    if (size > 0 || original.name) originals.push(original);
  }
  return { fields: Object.fromEntries(fields), originals };
}

/**
 * Streams a form's files to disk, then prepares them all, or refuses them all. Call it in `prepare`,
 * then `keepMedia` in the handler. A JSON request has neither fields nor media.
 */
export async function receiveMedia(
  exchange: Exchange,
  center: Center,
  rules: MediaRules,
): Promise<{ fields: Fields; media: PreparedMedia[] }> {
  const { request, services } = exchange;
  if (request.body !== undefined) return { fields: {}, media: [] };
  if (!request.isMultipart()) throw notMultipart(rules.field);
  if (request.raw.destroyed) throw uploadBroken();

  return withScratch(services, async (newPath) => {
    const { fields, originals } = await readForm(exchange, center, rules, newPath);
    refuseUnstorable(fields);
    const preparing = originals.map((original) =>
      prepareFile({ services, centerId: center.id, exchange }, original.path).catch((error: unknown) => {
        throw naming(original, error);
      }),
    );
    // All must be over before a refusal, or a late one would store its files after the tidying.
    await Promise.allSettled(preparing);
    return { fields, media: await Promise.all(preparing) };
  });
}
