import { staff } from '#server/access/policy.ts';
import { describeSection } from '#server/features/people/index.ts';
import { eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import { updatePost } from '#contract/features/care/feed/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import type { PreparedMedia } from '#server/platform/media/index.ts';
import { notFound, forbidden } from '#server/platform/refusal.ts';
import { announcePost } from './announce.ts';
import { checkAddition, checkNewPost, checkRetagging, isAlreadyPublished, loadOf } from './checks.ts';
import { emptyPost } from './messages.ts';
import { refuseUnlessEditable } from './policy.ts';
import { postMedia, posts } from './tables.ts';
import {
  addTags,
  dropMedia,
  dropPosts,
  dropTags,
  insertMedia,
  insertPost,
  lockPost,
  type Tagging,
} from './writes.ts';

async function limitToSection(caller: Caller, id: string, sectionId: string): Promise<void> {
  if (!staff.admits(caller.actor)) throw forbidden();
  await describeSection(caller, sectionId, 'sectionId');
  await caller.tx.update(posts).set({ sectionId }).where(eq(posts.id, id));
}

export async function publish(
  caller: Caller,
  {
    postId,
    sectionId,
    text = '',
    ...tagging
  }: Tagging & { postId?: string; sectionId?: string | null; text?: string },
  media: PreparedMedia[],
): Promise<string> {
  if (postId && (await isAlreadyPublished(caller, postId))) return postId;
  await checkNewPost(caller, tagging, loadOf(media));
  if (text === '' && media.length === 0) throw emptyPost();
  const post = await insertPost(caller, caller.actor.accountId, text, postId);
  if (sectionId) await limitToSection(caller, post.id, sectionId);
  await addTags(caller, post.id, tagging);
  await insertMedia(caller, post.id, media);
  await announcePost(caller, caller.actor, post);
  return post.id;
}

export async function attach(caller: Caller, postId: string, tagging: Tagging, media: PreparedMedia[]) {
  await checkAddition(caller, postId, loadOf(media), tagging);
  await addTags(caller, postId, tagging);
  await insertMedia(caller, postId, media);
}

async function beginEdit(caller: Caller, id: string) {
  const post = await lockPost(caller, id);
  refuseUnlessEditable(caller, post);
  return post;
}

async function refuseIfEmpty({ tx }: Caller, { id, text }: { id: string; text: string }): Promise<void> {
  if (text === '' && (await tx.$count(postMedia, eq(postMedia.postId, id))) === 0) throw emptyPost();
}

export async function rewritePost(
  caller: Caller,
  { id, text, ...tagging }: Input<typeof updatePost>,
): Promise<void> {
  const post = await beginEdit(caller, id);
  if (tagging.taggedChildIds ?? tagging.noChild) {
    await dropTags(caller, id, await checkRetagging(caller, post, tagging));
    await addTags(caller, id, tagging);
  }
  if (text === undefined) return;
  await refuseIfEmpty(caller, { id, text });
  await caller.tx.update(posts).set({ text }).where(eq(posts.id, id));
}

export async function detach(caller: Caller, { id, mediaId }: { id: string; mediaId: string }) {
  const post = await beginEdit(caller, id);
  if ((await dropMedia(caller, [id], mediaId)) === 0) throw notFound();
  await refuseIfEmpty(caller, post);
}

export async function removePost(caller: Caller, { id }: { id: string }): Promise<void> {
  await beginEdit(caller, id);
  await dropPosts(caller, eq(posts.id, id));
}
