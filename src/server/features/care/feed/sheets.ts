import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { postComments, postLikes, posts, postTags } from './tables.ts';

export const feedSheets: Sheets = {
  center: [
    sheetOf(posts, 'Publications', 'Posts'),
    sheetOf(postTags, 'Enfants des publications', 'Children in posts'),
    sheetOf(postComments, 'Commentaires', 'Comments'),
    sheetOf(postLikes, "Mentions J'aime", 'Likes'),
  ],
  own: (caller) => [
    partOf(posts, ['Mes publications', 'My posts'], is(posts.authorId, caller.actor.accountId), [
      'id',
      'text',
      'createdAt',
    ]),
    partOf(
      postComments,
      ['Mes commentaires', 'My comments'],
      is(postComments.authorId, caller.actor.accountId),
      ['postId', 'text', 'createdAt'],
    ),
    partOf(postLikes, ["Mes mentions J'aime", 'My likes'], is(postLikes.accountId, caller.actor.accountId), [
      'postId',
      'liked',
    ]),
  ],
  headings: {
    liked: ['Aime', 'Likes'],
    noChild: ['Sans enfant', 'Shows no child'],
    postId: ['Publication', 'Post'],
    sectionId: ['Section', 'Section'],
    text: ['Texte', 'Text'],
  },
};
