import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { editOf, Id, idList, Named, clearable } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';

export const Media = z.object({
  id: z.string(),
  kind: z.enum(['image', 'video']),
  type: z.string().describe('The media type of what url serves'),
  url: z.string(),
  thumbnailUrl: z.string().nullable().describe('A video has none'),
  width: z.int(),
  height: z.int(),
});

export type Media = z.output<typeof Media>;

export const Comment = z.object({
  id: z.string(),
  authorId: z.string(),
  authorName: z.string(),
  createdAt: z.string(),
  text: z.string(),
  editable: z.boolean(),
});

export type Comment = z.output<typeof Comment>;

export const Post = z.object({
  id: z.string(),
  text: z.string(),
  author: z.object({ name: z.string() }),
  authorId: z.string(),
  createdAt: z.string(),
  likes: z.int(),
  liked: z.boolean().describe('By the caller'),
  commentsCount: z.int(),
  comments: z.array(Comment).describe('The latest two, oldest first'),
  medias: z.array(Media),
  mediaHidden: z.boolean().describe('It has media that the caller may not see, for want of consent'),
  taggedChildren: z.array(Named).describe('Only those that the caller knows'),
  taggedChildIds: z.array(z.string()),
  noChild: z.boolean(),
  section: Named.optional().describe('The one section that it is for'),
  editable: z.boolean(),
});

export type Post = z.output<typeof Post>;

/** Who is in the media. Children that are given add to those already tagged. */
const tagging = { taggedChildIds: idList(200).optional(), noChild: z.boolean().optional() };

const OwnId = Id.optional().describe('Chosen by the sender, so that sending again makes no second one');

const Medias = z.object({ medias: z.array(Media).describe('All of the post’s media') });

export const listPosts = endpoint('GET /api/feed', {
  summary: 'The centre’s posts, newest first',
  query: z.object({
    cursor: z
      .string()
      .regex(/^\d{0,15}$/)
      .optional(),
    childId: Id.optional(),
  }),
  answer: z.object({
    posts: z.array(Post),
    nextCursor: z.string().nullable(),
    hasEnded: z.literal(true).optional().describe('The caller’s last child has left: no later post is shown'),
  }),
});

export const listTaggableChildren = endpoint('GET /api/feed/children', {
  summary: 'The children that the caller may tag, and whether their photos are allowed',
  answer: z.array(
    Named.extend({
      allowed: z.boolean(),
      isOwn: z.boolean(),
      isFilter: z.boolean().describe('The caller may filter the feed by this child'),
    }),
  ),
});

export const getPost = endpoint('GET /api/feed/{id}', { summary: 'One post', answer: Post });

export const createPost = endpoint('POST /api/feed', {
  summary: 'Publish a post, as JSON or as multipart with its images',
  body: z.object({
    postId: OwnId,
    sectionId: clearable(Id).describe(
      'For staff: only this section’s families and team, and the admins, see it',
    ),
    text: z.string().trim().max(limits.textLength).optional(),
    ...tagging,
    storagePaths: z.array(z.string().max(200)).max(20).optional().describe('Finished resumable uploads'),
  }),
  upload: 'images',
  answer: Post,
  status: 201,
});

export const updatePost = endpoint('PATCH /api/feed/{id}', {
  summary: 'Change a post’s text, or correct its tags: those given replace those that the caller sees',
  body: editOf(z.object({ text: z.string().trim().max(limits.textLength).optional(), ...tagging })),
  answer: Post,
});

export const deletePost = endpoint('DELETE /api/feed/{id}', { summary: 'Delete a post and its files' });

export const addMedia = endpoint('POST /api/feed/{id}/media', {
  summary: 'Add images to a post, as multipart',
  body: z.object(tagging),
  upload: 'images',
  answer: Medias,
});

export const finalizeUpload = endpoint('POST /api/uploads/supabase/finalize', {
  summary: 'Add a finished resumable upload to a post',
  body: z.object({ storagePath: z.string().max(200), postId: Id, ...tagging }),
  answer: Medias,
});

export const removeMedia = endpoint('DELETE /api/feed/{id}/media/{mediaId}', {
  summary: 'Remove one file of a post',
});

export const readMedia = endpoint('GET /api/feed/{id}/media/{mediaId}', {
  summary: 'An image or a video, checked against the viewer on each request',
  query: z.object({ size: z.enum(['display', 'thumbnail']).optional() }),
  file: 'application/octet-stream',
  mediaApart: true,
});

export const downloadChildPhotos = endpoint('GET /api/children/{id}/photos', {
  summary: 'The media that a child is tagged in and that the caller may see, as a zip',
  file: 'application/zip',
});

export const toggleLike = endpoint('POST /api/feed/{id}/like', {
  summary: 'Like a post, or take the like back',
  body: z.object({
    liked: z.boolean().optional().describe('The wanted state. Without it, the like is toggled'),
  }),
  answer: z.object({ liked: z.boolean(), likes: z.int() }),
});

export const listLikers = endpoint('GET /api/feed/{id}/likes', {
  summary: 'Who liked a post',
  answer: z.object({ users: z.array(Named) }),
});

export const listComments = endpoint('GET /api/feed/{id}/comments', {
  summary: 'A post’s comments, oldest first',
  answer: z.object({ comments: z.array(Comment) }),
});

const CommentText = z.object({
  text: z.string().trim().normalize().max(limits.commentLength).describe('Not empty'),
});

export const addComment = endpoint('POST /api/feed/{id}/comment', {
  summary: 'Comment on a post',
  body: CommentText.extend({ commentId: OwnId }),
  answer: Comment,
  status: 201,
});

export const updateComment = endpoint('PATCH /api/feed/comments/{id}', {
  summary: 'Change a comment',
  body: editOf(CommentText),
  answer: Comment,
});

export const deleteComment = endpoint('DELETE /api/feed/comments/{id}', { summary: 'Delete a comment' });
