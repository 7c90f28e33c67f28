import type { Input } from '#contract/endpoint.ts';
import { createPost, type addMedia, type finalizeUpload } from '#contract/features/care/feed/endpoints.ts';
import { feedLimits } from '#contract/features/care/feed/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { parseInput } from '#server/platform/http/input.ts';
import type { AsCaller } from '#server/platform/http/route.ts';
import { receiveMedia, takeUpload, type PreparedMedia } from '#server/platform/media/index.ts';
import { fileMissing, notMultipart } from '#server/platform/storage/messages.ts';
import { checkAddition, checkNewPost, isAlreadyPublished, loadOf } from './checks.ts';

/* The slow half of each upload, which runs before the handler and outside its transaction. */

const field = createPost.upload;
const oneFile = { files: 1, bytes: 0 };
const flags = new Map([
  ['true', true],
  ['false', false],
]);

const uploaderOf = ({ center, actor }: Caller) => ({ center, accountId: actor.accountId });

/** Leaves the form's fields as the request's body, so that the route validates them as it does JSON. */
async function receiveForm(exchange: Exchange, asCaller: AsCaller): Promise<PreparedMedia[]> {
  const { fields, media } = await receiveMedia(exchange, await asCaller(({ center }) => center), {
    field,
    maxFiles: feedLimits.filesPerPost,
    maxBytes: feedLimits.bytesPerPost,
  });
  const noChild = fields.noChild?.at(-1);
  exchange.request.body = {
    postId: fields.postId?.at(-1),
    sectionId: fields.sectionId?.at(-1),
    text: fields.text?.at(-1),
    noChild: flags.get(noChild ?? '') ?? noChild,
    taggedChildIds: fields.taggedChildIds,
    storagePaths: fields.storagePaths,
  };
  return media;
}

export async function receiveNewPost(_input: unknown, exchange: Exchange, asCaller: AsCaller) {
  const media = exchange.request.isMultipart() ? await receiveForm(exchange, asCaller) : [];
  const input = parseInput(createPost, exchange.request);
  const paths = new Set(input.storagePaths);
  if (paths.size === 0) return media;

  const uploader = await asCaller(async (caller) => {
    if (await isAlreadyPublished(caller, input.postId)) return undefined;
    await checkNewPost(caller, input, { ...loadOf(media), files: media.length + paths.size });
    return uploaderOf(caller);
  });
  if (!uploader) return media;
  for (const path of paths) media.push(await takeUpload(exchange, uploader, path));
  return media;
}

export async function receiveAddition(
  { id }: Input<typeof addMedia>,
  exchange: Exchange,
  asCaller: AsCaller,
) {
  await asCaller((caller) => checkAddition(caller, id, oneFile));
  if (!exchange.request.isMultipart()) throw notMultipart(field);
  const media = await receiveForm(exchange, asCaller);
  if (media.length === 0) throw fileMissing(field);
  return media;
}

export async function receiveFinished(
  input: Input<typeof finalizeUpload>,
  exchange: Exchange,
  asCaller: AsCaller,
) {
  const uploader = await asCaller(async (caller) => {
    await checkAddition(caller, input.postId, oneFile, input);
    return uploaderOf(caller);
  });
  return [await takeUpload(exchange, uploader, input.storagePath)];
}
