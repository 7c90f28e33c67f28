import { and, asc, eq } from 'drizzle-orm';
import { dayAt } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { readMedia } from '#contract/features/care/feed/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { children } from '#server/features/people/children/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { extensionOf } from '#server/platform/media/index.ts';
import { found } from '#server/platform/refusal.ts';
import { showFile } from '#server/platform/storage/downloads.ts';
import { files } from '#server/platform/storage/tables.ts';
import { zipOf } from '#server/platform/zip.ts';
import { noPhotos } from './messages.ts';
import { seesFile, seesMediaOf } from './policy.ts';
import { tagsChild } from './queries.ts';
import { postMedia, posts } from './tables.ts';

/** A file's name is a date and a number, never anything that someone typed. */
function fileName({ center }: Caller, postedAt: Date, number: string, type: string): string {
  return `${dayAt(postedAt, center.timeZone)}-${number}.${extensionOf(type)}`;
}

function holdsCopy({ request }: Exchange, tag: string): boolean {
  const held = request.headers['if-none-match']?.split(',') ?? [];
  return held.some((candidate) => candidate.trim().replace(/^W\//, '') === tag);
}

export async function showMedia(caller: Caller, { id, mediaId, size }: Input<typeof readMedia>) {
  const fileId = size === 'thumbnail' ? postMedia.thumbnailId : postMedia.fileId;
  const [row] = await caller.tx
    .select({ file: files, postedAt: posts.createdAt })
    .from(postMedia)
    .innerJoin(posts, eq(posts.id, postMedia.postId))
    .innerJoin(files, eq(files.id, fileId))
    .where(
      and(
        eq(postMedia.id, mediaId),
        eq(posts.id, id),
        seesMediaOf(caller, posts.id),
        seesFile(caller, files.createdAt),
      ),
    );
  const { file, postedAt } = found(row);
  const name = fileName(caller, postedAt, mediaId.slice(0, 8), file.type);
  const tag = `"${file.id}"`;

  return async (exchange: Exchange): Promise<FileAnswer> => {
    const isFresh = holdsCopy(exchange, tag);
    const answer = isFresh
      ? { name, type: file.type, inline: true, content: Buffer.alloc(0) }
      : await showFile(file, name)(exchange);
    // A browser asks again before each use of its copy, so that a withdrawal takes effect at once.
    exchange.reply.headers({ etag: tag, 'cache-control': 'private, no-cache' });
    if (isFresh) exchange.reply.status(304);
    return answer;
  };
}

export async function zipPhotos(caller: Caller, { id }: { id: string }) {
  const { tx } = caller;
  const rows = await tx
    .select({ file: files, postedAt: posts.createdAt })
    .from(postMedia)
    .innerJoin(posts, eq(posts.id, postMedia.postId))
    .innerJoin(files, eq(files.id, postMedia.fileId))
    .where(and(tagsChild(id), seesMediaOf(caller, posts.id), seesFile(caller, files.createdAt)))
    .orderBy(asc(posts.rank), asc(postMedia.rank));
  if (rows.length === 0) throw noPhotos();

  const child = only(await tx.select({ name: children.name }).from(children).where(eq(children.id, id)));
  const entries = rows.map(({ file, postedAt }, index) => ({
    file,
    name: fileName(caller, postedAt, String(index + 1).padStart(4, '0'), file.type),
    date: postedAt,
  }));
  return async ({ services }: Exchange): Promise<FileAnswer> => ({
    name: `Photos ${child.name}.zip`,
    content: await zipOf(
      entries.map(({ file, name, date }) => ({ name, date, open: () => services.storage.read(file) })),
    ),
  });
}
