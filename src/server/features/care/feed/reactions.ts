import { and, eq } from 'drizzle-orm';
import type { Comment } from '#contract/features/care/feed/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { found } from '#server/platform/refusal.ts';
import { announceComment, announceLike } from './announce.ts';
import { emptyComment, idTaken } from './messages.ts';
import { refuseUnlessEditable } from './policy.ts';
import { findComments, presentComment } from './queries.ts';
import { postComments, postLikes } from './tables.ts';
import { insertComment, lockPost, saveLike } from './writes.ts';

export async function like(caller: Caller, { id, liked: wanted }: { id: string; liked?: boolean }) {
  const { tx, actor } = caller;
  const post = await lockPost(caller, id);
  const ofPost = eq(postLikes.postId, id);
  const [earlier] = await tx
    .select()
    .from(postLikes)
    .where(and(ofPost, eq(postLikes.accountId, actor.accountId)));
  const liked = wanted ?? !earlier?.liked;
  if (earlier || liked) await saveLike(caller, id, actor.accountId, liked);
  if (!earlier && liked) await announceLike(caller, actor, post);
  return { liked, likes: await tx.$count(postLikes, and(ofPost, eq(postLikes.liked, true))) };
}

type Written = { id: string; text: string };

export async function comment(
  caller: Caller,
  { id, text, commentId }: Written & { commentId?: string },
): Promise<Comment> {
  const { actor } = caller;
  const post = await lockPost(caller, id);
  if (text === '') throw emptyComment();
  const [earlier] = commentId
    ? await caller.tx.select().from(postComments).where(eq(postComments.id, commentId))
    : [];
  if (earlier) {
    if (earlier.postId !== id || earlier.authorId !== actor.accountId) throw idTaken('commentId');
    return presentComment(caller, { ...earlier, authorName: actor.name });
  }
  const made = await insertComment(caller, id, actor.accountId, text, commentId);
  await announceComment(caller, actor, post);
  return presentComment(caller, { ...made, authorName: actor.name });
}

export async function editableComment(caller: Caller, id: string): Promise<Comment> {
  const existing = found((await findComments(caller, { id }))[0]);
  refuseUnlessEditable(caller, existing);
  return existing;
}

export async function rewriteComment(caller: Caller, { id, text }: Written): Promise<Comment> {
  const existing = await editableComment(caller, id);
  if (text === '') throw emptyComment();
  await caller.tx.update(postComments).set({ text }).where(eq(postComments.id, id));
  return { ...existing, text };
}

export async function removeComment(caller: Caller, { id }: { id: string }): Promise<void> {
  await editableComment(caller, id);
  await caller.tx.delete(postComments).where(eq(postComments.id, id));
}
