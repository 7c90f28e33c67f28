import { eq, inArray, or } from 'drizzle-orm';
import { feedLimits } from '#contract/features/feed/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { knowsChild } from '#server/access/rules.ts';
import { children } from '#server/features/children/tables.ts';
import { alphabetically, subquery, takeTurn } from '#server/platform/db/sql.ts';
import { tooManyFiles, totalTooLarge } from '#server/platform/media/index.ts';
import { notFound } from '#server/platform/refusal.ts';
import { childrenNotIdentified, consentMissing, idTaken, tagsAndNoChild } from './messages.ts';
import { isAllowed, refuseUnlessEditable, seesTag } from './policy.ts';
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

/** Checks the children that are given, and those that the post already has. Tells whether there are any. */
async function checkChildren(caller: Caller, tagging: Tagging, postId?: string): Promise<boolean> {
  const { tx } = caller;
  const { taggedChildIds: given = [], noChild } = tagging;
  if (noChild && given.length > 0) throw tagsAndNoChild();

  const earlier =
    postId && tx.select({ id: postTags.childId }).from(postTags).where(eq(postTags.postId, postId));
  const tagged = await tx
    .select({
      id: children.id,
      name: children.name,
      archivedAt: children.archivedAt,
      isTaggable: subquery<boolean>(knowsChild.where(caller, children.id)),
      isKnown: subquery<boolean>(seesTag.where(caller, children.id)),
      isAllowed: subquery<boolean>(isAllowed(children)),
    })
    .from(children)
    .where(or(inArray(children.id, given), earlier ? inArray(children.id, earlier) : undefined))
    .orderBy(alphabetically(children.name));

  const taggable = new Set(
    tagged.filter((child) => child.isTaggable && !child.archivedAt).map(({ id }) => id),
  );
  if (!given.every((id) => taggable.has(id))) throw notFound('taggedChildIds');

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
  const hasTags = await checkChildren(caller, tagging);
  if (load.files > 0 && !hasTags && !tagging.noChild) throw childrenNotIdentified();
}

/** Leave `tagging` out while it is still unread, inside a multipart body. */
export async function checkAddition(caller: Caller, postId: string, added: Load, tagging?: Tagging) {
  const post = await lockPost(caller, postId);
  refuseUnlessEditable(caller, post);
  const held = loadOf(await caller.tx.select().from(postMedia).where(eq(postMedia.postId, postId)));
  checkLoad({ files: held.files + added.files, bytes: held.bytes + added.bytes });
  const hasTags = await checkChildren(caller, tagging ?? {}, postId);
  if (tagging && !hasTags && !tagging.noChild && !post.noChild) throw childrenNotIdentified();
}
