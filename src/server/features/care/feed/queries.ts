import { sections } from '#server/features/people/sections/tables.ts';
import { and, asc, desc, eq, inArray, isNull, lt, sql, type SQL } from 'drizzle-orm';
import type { Answer, Input } from '#contract/endpoint.ts';
import type { Comment, listPosts, Media, Post } from '#contract/features/care/feed/endpoints.ts';
import { feedLimits } from '#contract/features/care/feed/rules.ts';
import type { Named } from '#contract/fields.ts';
import { type Caller, type Viewer } from '#server/access/actor.ts';
import { staff } from '#server/access/policy.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { alphabetically, jsonList, rowsOf, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { files } from '#server/platform/storage/tables.ts';
import {
  feedEndOf,
  isAllowed,
  isOwnChild,
  mayEdit,
  mayTag,
  seesFile,
  seesMediaOf,
  seesPost,
  seesTag,
  seesTagOn,
} from './policy.ts';
import { postMedia, postComments, postLikes, posts, postTags } from './tables.ts';

type MediaRow = Omit<Media, 'url' | 'thumbnailUrl'> & { hasThumbnail: boolean };
type CommentRow = Omit<Comment, 'editable' | 'createdAt'> & { createdAt: string | Date };

const previewedComments = 2;

const mediaOfPost = (viewer: Viewer) =>
  jsonList<MediaRow>(
    {
      id: sql`medium.id`,
      kind: sql`medium.kind`,
      type: sql`file.type`,
      width: sql`medium.width`,
      height: sql`medium.height`,
      hasThumbnail: sql`medium.thumbnail_id is not null`,
    },
    sql`from ${postMedia} medium join ${files} file on file.id = medium.file_id where medium.post_id = ${posts.id} and ${seesFile(viewer, sql`file.created_at`)}`,
    sql`medium.rank`,
  );

const latestComments = jsonList<CommentRow>(
  {
    id: sql`latest.id`,
    authorId: sql`latest.author_id`,
    authorName: sql`(select name from ${accounts} commenter where commenter.id = latest.author_id)`,
    createdAt: sql`latest.created_at`,
    text: sql`latest.text`,
  },
  sql`from (select * from ${postComments} where post_id = ${posts.id}
            order by rank desc limit ${previewedComments}) latest`,
  sql`latest.rank`,
);

function knownTags(viewer: Viewer) {
  return jsonList<Named>(
    { id: sql`child.id`, name: sql`child.name` },
    sql`from ${postTags} tag join ${children} child on child.id = tag.child_id
        where tag.post_id = ${posts.id} and ${seesTagOn(viewer, sql`child.id`, posts.authorId)}`,
    alphabetically(sql`child.name`),
  );
}

export function presentComment(caller: Caller, comment: CommentRow): Comment {
  const createdAt = new Date(comment.createdAt).toISOString();
  return { editable: mayEdit(caller, comment), ...comment, createdAt };
}

function presentMedia(postId: string, media: MediaRow): Media {
  const url = `/api/feed/${postId}/media/${media.id}`;
  return { url, thumbnailUrl: media.hasThumbnail ? `${url}?size=thumbnail` : null, ...media };
}

interface Filter {
  id?: string;
  before?: number;
  childId?: string;
}

/** Reads one post more than a page, to know whether another page follows. */
function readPosts(caller: Caller, { id, before, childId }: Filter) {
  const likes = sql`from ${postLikes} where post_id = ${posts.id} and liked`;
  return caller.tx
    .select({
      id: posts.id,
      rank: posts.rank,
      text: posts.text,
      authorId: posts.authorId,
      author: { name: accounts.name },
      createdAt: posts.createdAt,
      noChild: posts.noChild,
      section: subquery<Named | null>(
        sql`select json_build_object('id', section.id, 'name', section.name) from ${sections} section where section.id = ${posts.sectionId}`,
      ),
      likes: subquery<number>(sql`select count(*)::int ${likes}`),
      // With EXISTS, the planner reads every like that the caller ever gave.
      liked: subquery<boolean>(sql`select count(*) > 0 ${likes} and account_id = ${caller.actor.accountId}`),
      commentsCount: subquery<number>(
        sql`select count(*)::int from ${postComments} where post_id = ${posts.id}`,
      ),
      comments: latestComments,
      medias: mediaOfPost(caller),
      seesMedia: seesMediaOf(caller, posts.id),
      taggedChildren: knownTags(caller),
    })
    .from(posts)
    .innerJoin(accounts, eq(accounts.id, posts.authorId))
    .where(
      and(
        seesPost(caller),
        id ? eq(posts.id, id) : undefined,
        before === undefined ? undefined : lt(posts.rank, before),
        childId ? tagsChild(childId) : undefined,
      ),
    )
    .orderBy(desc(posts.rank))
    .limit(feedLimits.pageSize + 1);
}

async function findPosts(caller: Caller, filter: Filter) {
  const rows = await readPosts(caller, filter);
  return rows.map((post) => ({
    mediaHidden: !post.seesMedia && post.medias.length > 0,
    editable: mayEdit(caller, post),
    ...post,
    section: post.section ?? undefined,
    taggedChildIds: post.taggedChildren.map(({ id }) => id),
    createdAt: post.createdAt.toISOString(),
    comments: post.comments.map((comment) => presentComment(caller, comment)),
    medias: post.seesMedia ? post.medias.map((media) => presentMedia(post.id, media)) : [],
  }));
}

export function tagsChild(childId: string): SQL {
  const tagged = sql`(select post_id from ${postTags} where child_id = ${childId})`;
  return inArray(posts.id, tagged);
}

export async function findPage(
  caller: Caller,
  { cursor, childId }: Input<typeof listPosts>,
): Promise<Answer<typeof listPosts>> {
  const rows = await findPosts(caller, { before: cursor ? Number(cursor) : undefined, childId });
  const page = rows.slice(0, feedLimits.pageSize);
  const nextCursor = rows.length > page.length ? String(page.at(-1)?.rank) : null;
  return { posts: page, nextCursor, hasEnded: (await hasFeedEnded(caller)) || undefined };
}

export async function describePost(caller: Caller, id: string): Promise<Post> {
  const [post] = await findPosts(caller, { id });
  return found(post);
}

export function findTaggableChildren(caller: Caller) {
  return caller.tx
    .select({
      id: children.id,
      name: children.name,
      allowed: subquery<boolean>(isAllowed(children.id)),
      isOwn: subquery<boolean>(isOwnChild(caller, children.id)),
      isFilter: subquery<boolean>(seesTag.where(caller, children.id)),
    })
    .from(children)
    .where(and(isNull(children.archivedAt), mayTag.where(caller, children.id)))
    .orderBy(alphabetically(children.name));
}

export function findLikers({ tx }: Scope, postId: string): Promise<Named[]> {
  return tx
    .select({ id: accounts.id, name: accounts.name })
    .from(postLikes)
    .innerJoin(accounts, eq(accounts.id, postLikes.accountId))
    .where(and(eq(postLikes.postId, postId), eq(postLikes.liked, true)))
    .orderBy(alphabetically(accounts.name));
}

export async function findComments(caller: Caller, where: { postId: string } | { id: string }) {
  const { id, postId, authorId, createdAt, text, rank } = postComments;
  const rows = await caller.tx
    .select({ id, authorId, authorName: accounts.name, createdAt, text })
    .from(postComments)
    .innerJoin(accounts, eq(accounts.id, authorId))
    .where('id' in where ? eq(id, where.id) : eq(postId, where.postId))
    .orderBy(asc(rank));
  return rows.map((comment) => presentComment(caller, comment));
}

export async function hasFeedEnded(caller: Caller): Promise<boolean> {
  if (staff.admits(caller.actor)) return false;
  return (await rowsOf(caller.tx, sql`select 1 where ${feedEndOf(caller)} is not null`)).length > 0;
}
