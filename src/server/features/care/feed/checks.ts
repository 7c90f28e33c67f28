import { eq, inArray, or, sql } from 'drizzle-orm';
import { feedLimits } from '#contract/features/care/feed/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { children } from '#server/features/people/children/tables.ts';
import { alphabetically, subquery, takeTurn } from '#server/platform/db/sql.ts';
import { tooManyFiles, totalTooLarge } from '#server/platform/media/index.ts';
import { notFound } from '#server/platform/refusal.ts';
import {
  childrenNotIdentified,
  consentMissing,
  feedEnded,
  idTaken,
  tagProtects,
  tagsAndNoChild,
} from './messages.ts';
import { isAllowed, mayTag, refuseUnlessEditable, seesTagOn } from './policy.ts';
import { hasFeedEnded } from './queries.ts';
import { postMedia, posts, postTags } from './tables.ts';
import { lockPost, type Tagging } from './writes.ts';

/* Both ways of uploading run these before their slow work, and again in the transaction that stores it. */

interface Load {
  files: number;
  bytes: number;
}

export function loadOf(media: { uploadedBytes: number }[]): Load {
  return { files: media.length, bytes: media.reduce((sum, { uploadedBytes }) => sum + uploadedBytes, 0) };
}

function checkLoad({ files, bytes }: Load): void {
  if (files > feedLimits.filesPerPost) throw tooManyFiles();
  if (bytes > feedLimits.bytesPerPost) throw totalTooLarge();
}

/** The children that are given, once checked, and those that the post already has. */
async function loadTagged(caller: Caller, tagging: Tagging, post?: { id: string; authorId: string }) {
  const { tx, actor } = caller;
  const { taggedChildIds: given = [], noChild } = tagging;
  if (noChild && given.length > 0) throw tagsAndNoChild();
  const earlier =
    post && tx.select({ id: postTags.childId }).from(postTags).where(eq(postTags.postId, post.id));
  const wasTagged = earlier ? inArray(children.id, earlier) : sql`false`;
  const tagged = await tx
    .select({
      id: children.id,
      name: children.name,
      wasTagged: subquery<boolean>(wasTagged),
      isTaggable: subquery<boolean>(
        sql`${children.archivedAt} is null and ${mayTag.where(caller, children.id)}`,
      ),
      isKnown: subquery<boolean>(seesTagOn(caller, children.id, post?.authorId ?? actor.accountId)),
      isAllowed: subquery<boolean>(isAllowed(children.id)),
    })
    .from(children)
    .where(or(inArray(children.id, given), wasTagged))
    .orderBy(alphabetically(children.name));

  const mayName = (id: string) =>
    tagged.some((child) => child.id === id && (child.isTaggable || (child.wasTagged && child.isKnown)));
  if (!given.every(mayName)) throw notFound('taggedChildIds');
  return tagged;
}

/** Checks that files may show the children that are given, and those that the post has. Tells whether there are any. */
async function checkConsent(...given: Parameters<typeof loadTagged>): Promise<boolean> {
  const tagged = await loadTagged(...given);
  const blocked = tagged.filter((child) => !child.isAllowed);
  if (blocked.length > 0) {
    throw consentMissing(blocked.filter(({ isKnown }) => isKnown).map(({ id, name }) => ({ id, name })));
  }
  return tagged.length > 0;
}

/** Whether the caller already made this post, and only missed the answer. */
export async function isAlreadyPublished(
  { tx, actor }: Caller,
  postId: string | undefined,
): Promise<boolean> {
  if (!postId) return false;
  await takeTurn(tx, `post ${postId}`);
  const [post] = await tx.select({ authorId: posts.authorId }).from(posts).where(eq(posts.id, postId));
  if (post && post.authorId !== actor.accountId) throw idTaken('postId');
  return post !== undefined;
}

export async function checkNewPost(caller: Caller, tagging: Tagging, load: Load): Promise<void> {
  checkLoad(load);
  if (await hasFeedEnded(caller)) throw feedEnded();
  if (load.files === 0) await loadTagged(caller, tagging);
  else if (!(await checkConsent(caller, tagging)) && !tagging.noChild) throw childrenNotIdentified();
}

/** Leave `tagging` out while it is still unread, inside a multipart body. */
export async function checkAddition(caller: Caller, postId: string, added: Load, tagging?: Tagging) {
  const post = await lockPost(caller, postId);
  refuseUnlessEditable(caller, post);
  if (await hasFeedEnded(caller)) throw feedEnded();
  const held = loadOf(await caller.tx.select().from(postMedia).where(eq(postMedia.postId, postId)));
  checkLoad({ files: held.files + added.files, bytes: held.bytes + added.bytes });
  const hasTags = await checkConsent(caller, tagging ?? {}, post);
  if (tagging && !hasTags && !tagging.noChild && !post.noChild) throw childrenNotIdentified();
}

/**
 * Gives the tags that a correction removes: those that the caller sees and has left out. A child may be added
 * without consent, since the tag is what hides the files. Only an admin removes such a tag, which shows them.
 */
export async function checkRetagging(
  caller: Caller,
  post: { id: string; authorId: string },
  tagging: Tagging,
) {
  const tagged = await loadTagged(caller, tagging, post);
  const removed = tagged.filter(({ id, isKnown }) => isKnown && !tagging.taggedChildIds?.includes(id));
  if ((await caller.tx.$count(postMedia, eq(postMedia.postId, post.id))) > 0) {
    const protecting = removed.find((child) => !child.isAllowed);
    if (protecting && !caller.actor.managesCare) throw tagProtects(protecting.name);
    if (removed.length === tagged.length && !tagging.noChild) throw childrenNotIdentified();
  }
  return removed.map(({ id }) => id);
}
