import { eq, inArray, sql } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { posts, postTags } from './tables.ts';
import { dropMedia, dropPosts } from './writes.ts';

/** A tag does not say which of a post's media show the child, so all of them go. A post of that child alone goes whole. */
export const eraseFromFeed: Eraser = async (scope, { kind, id }) => {
  if (kind !== 'child') return;
  const { tx } = scope;
  const theirTags = eq(postTags.childId, id);
  const tagged = await tx
    .select({ id: posts.id })
    .from(posts)
    .where(inArray(posts.id, tx.select({ id: postTags.postId }).from(postTags).where(theirTags)))
    .for('update');
  const postIds = tagged.map((post) => post.id);
  await dropMedia(scope, postIds);
  await tx.delete(postTags).where(theirTags);
  await dropPosts(
    scope,
    sql`${inArray(posts.id, postIds)} and ${posts.id} not in (select post_id from ${postTags})`,
  );
};
