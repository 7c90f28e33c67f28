import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { keepMedia, type PreparedMedia } from '#server/platform/media/index.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { dropFile } from '#server/platform/storage/files.ts';
import { refuseIfOverQuota } from './quota.ts';
import { postComments, postLikes, postMedia, posts, postTags } from './tables.ts';
import { finishVideoJob } from './videos.ts';

/* What is stored, with no check of who asks. */

export interface Tagging {
  taggedChildIds?: string[];
  noChild?: boolean;
}

/** Every change to a post starts here, so that what it counts stays true until it commits. */
export async function lockPost({ tx }: Scope, id: string) {
  const [post] = await tx.select().from(posts).where(eq(posts.id, id)).for('update');
  return found(post);
}

/** A post that slipped in while its author's account was being deleted would leave its files behind. */
const takeAuthorsTurn = ({ tx }: Scope, authorId: string) => takeTurn(tx, `posts of ${authorId}`);

export async function insertPost(scope: Scope, authorId: string, text: string, id?: string) {
  await takeAuthorsTurn(scope, authorId);
  return only(await scope.tx.insert(posts).values({ id, authorId, text, createdAt: scope.now }).returning());
}

/** Tags add up. `noChild` holds only while there is none, so that it never uncovers earlier media. */
export async function addTags({ tx }: Scope, postId: string, { taggedChildIds = [], noChild }: Tagging) {
  if (taggedChildIds.length > 0) {
    await tx
      .insert(postTags)
      .values(taggedChildIds.map((childId) => ({ postId, childId })))
      .onConflictDoNothing();
  } else if (!noChild) return;
  const tagCount = await tx.$count(postTags, eq(postTags.postId, postId));
  await tx
    .update(posts)
    .set({ noChild: tagCount === 0 })
    .where(eq(posts.id, postId));
}

export async function dropTags({ tx }: Scope, postId: string, childIds: string[]): Promise<void> {
  await tx.delete(postTags).where(and(eq(postTags.postId, postId), inArray(postTags.childId, childIds)));
}

export async function insertMedia(scope: Scope, postId: string, media: PreparedMedia[]): Promise<void> {
  for (const prepared of media) {
    const { display, thumbnail, kind, width, height, uploadedBytes } = prepared;
    await keepMedia(scope, prepared);
    await scope.tx
      .insert(postMedia)
      .values({ postId, kind, width, height, uploadedBytes, fileId: display.id, thumbnailId: thumbnail?.id });
    if (prepared.unfinished)
      await scope.enqueue(finishVideoJob, { ...prepared.unfinished, fileId: display.id });
  }
  if (media.length > 0) await refuseIfOverQuota(scope);
}

/** Gives the number of media removed. */
export async function dropMedia(scope: Scope, postIds: string[], mediaId?: string): Promise<number> {
  const removed = await scope.tx
    .delete(postMedia)
    .where(and(inArray(postMedia.postId, postIds), mediaId ? eq(postMedia.id, mediaId) : undefined))
    .returning();
  for (const { fileId, thumbnailId } of removed) {
    await dropFile(scope, fileId);
    if (thumbnailId) await dropFile(scope, thumbnailId);
  }
  return removed.length;
}

export async function dropPosts(scope: Scope, where: SQL): Promise<void> {
  const doomed = await scope.tx.select({ id: posts.id }).from(posts).where(where).for('update');
  const ids = doomed.map(({ id }) => id);
  await dropMedia(scope, ids);
  await scope.tx.delete(posts).where(inArray(posts.id, ids));
}

/** Call it before deleting an account: the database would remove the posts, but not their files. */
export async function dropPostsOf(scope: Scope, authorId: string): Promise<void> {
  await takeAuthorsTurn(scope, authorId);
  await dropPosts(scope, eq(posts.authorId, authorId));
}

export async function saveLike({ tx }: Scope, postId: string, accountId: string, liked: boolean) {
  await tx
    .insert(postLikes)
    .values({ postId, accountId, liked })
    .onConflictDoUpdate({
      target: [postLikes.centerId, postLikes.postId, postLikes.accountId],
      set: { liked },
    });
}

export async function insertComment(
  { tx, now }: Scope,
  postId: string,
  authorId: string,
  text: string,
  id?: string,
) {
  return only(
    await tx.insert(postComments).values({ id, postId, authorId, text, createdAt: now }).returning(),
  );
}
