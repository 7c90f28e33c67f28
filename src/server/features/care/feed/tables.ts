import { bigint, boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, centerId, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';
import { files } from '#server/platform/storage/tables.ts';

/** The order of arrival, which two rows made at the same instant also have. */
const rank = () => bigint({ mode: 'number' }).generatedAlwaysAsIdentity();

export const posts = pgTable(
  'posts',
  {
    ...recordColumns(),
    rank: rank(),
    authorId: uuid().notNull(),
    text: text().notNull(),
    /** Its author stated that its media show no child. Never true of a post that has tags. */
    noChild: boolean().notNull().default(false),
    /** The one section that it is for. No foreign key: removing the section must not show it to everyone. */
    sectionId: uuid(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('posts_author', table, table.authorId, accounts).onDelete('cascade'),
    index('posts_by_rank').on(table.centerId, table.rank),
    index('posts_by_author').on(table.centerId, table.authorId),
  ],
);

/** The children in a post's media. A tag is what hides the media of a child who has no photo consent. */
export const postTags = pgTable(
  'post_tags',
  { centerId: centerId(), postId: uuid().notNull(), childId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.postId, table.childId),
    belongsTo('post_tags_post', table, table.postId, posts).onDelete('cascade'),
    belongsTo('post_tags_child', table, table.childId, children),
    index('post_tags_by_child').on(table.centerId, table.childId),
  ],
);

export const postMedia = pgTable(
  'post_media',
  {
    ...recordColumns(),
    rank: rank(),
    postId: uuid().notNull(),
    kind: text({ enum: ['image', 'video'] }).notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    /** The size of what was sent, which is what a post's limit counts. */
    uploadedBytes: bigint({ mode: 'number' }).notNull(),
    fileId: uuid().notNull(),
    thumbnailId: uuid(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('post_media_post', table, table.postId, posts).onDelete('cascade'),
    belongsTo('post_media_file', table, table.fileId, files),
    belongsTo('post_media_thumbnail', table, table.thumbnailId, files),
    index('post_media_by_post').on(table.centerId, table.postId),
    index('post_media_by_file').on(table.centerId, table.fileId),
    index('post_media_by_thumbnail').on(table.centerId, table.thumbnailId),
  ],
);

/** A like that is taken back keeps its row, so that the author is told only once. */
export const postLikes = pgTable(
  'post_likes',
  {
    centerId: centerId(),
    postId: uuid().notNull(),
    accountId: uuid().notNull(),
    liked: boolean().notNull(),
  },
  (table) => [
    ...isolated(table, table.postId, table.accountId),
    belongsTo('post_likes_post', table, table.postId, posts).onDelete('cascade'),
    belongsTo('post_likes_account', table, table.accountId, accounts).onDelete('cascade'),
  ],
);

export const postComments = pgTable(
  'post_comments',
  {
    ...recordColumns(),
    rank: rank(),
    postId: uuid().notNull(),
    authorId: uuid().notNull(),
    text: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('post_comments_post', table, table.postId, posts).onDelete('cascade'),
    belongsTo('post_comments_author', table, table.authorId, accounts).onDelete('cascade'),
    index('post_comments_by_post').on(table.centerId, table.postId, table.rank),
  ],
);
