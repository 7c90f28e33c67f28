import * as api from '#contract/features/care/feed/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { isWithin, onChild, familiesAndStaff } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { attach, detach, publish, removePost, rewritePost } from './commands.ts';
import { seedFeed } from './demo.ts';
import { showMedia, zipPhotos } from './downloads.ts';
import { eraseFromFeed } from './erasure.ts';
import { receiveAddition, receiveFinished, receiveNewPost } from './intake.ts';
import { keepsPhotos, onPost, seesTag } from './policy.ts';
import { describePost, findComments, findLikers, findPage, findTaggableChildren } from './queries.ts';
import { comment, editableComment, like, removeComment, rewriteComment } from './reactions.ts';
import { samplePicturesJob } from './sample.ts';
import { feedSheets } from './sheets.ts';
import { finishVideoJob } from './videos.ts';

async function mediasOf(caller: Caller, postId: string) {
  return { medias: (await describePost(caller, postId)).medias };
}

/** Where `allow` is `familiesAndStaff`, the handler finds the record itself (404), then asks whose it is (403). */
export const feedFeature: Feature = {
  name: 'feed',
  routes: [
    route(api.listPosts, {
      allow: {
        admits: familiesAndStaff.admits,
        reaches: async (caller, { childId }) =>
          !childId || isWithin(caller, seesTag, 'children', childId, 'any'),
      },
      handle: findPage,
    }),
    route(api.listTaggableChildren, { allow: familiesAndStaff, handle: findTaggableChildren }),
    route(api.getPost, { allow: familiesAndStaff, handle: (caller, { id }) => describePost(caller, id) }),

    route(api.createPost, {
      allow: familiesAndStaff,
      audit: 'post.create',
      prepare: receiveNewPost,
      handle: async (caller, input, media) => describePost(caller, await publish(caller, input, media)),
    }),
    route(api.updatePost, {
      allow: familiesAndStaff,
      evenExpired: (_, { text }) => text === undefined,
      audit: 'post.update',
      current: (caller, { id }) => describePost(caller, id),
      async handle(caller, input) {
        await rewritePost(caller, input);
        return describePost(caller, input.id);
      },
    }),
    route(api.deletePost, {
      allow: familiesAndStaff,
      evenExpired: true,
      audit: 'post.delete',
      handle: removePost,
    }),

    route(api.addMedia, {
      allow: familiesAndStaff,
      audit: 'post.add_media',
      prepare: receiveAddition,
      async handle(caller, input, media) {
        await attach(caller, input.id, input, media);
        return mediasOf(caller, input.id);
      },
    }),
    route(api.finalizeUpload, {
      allow: familiesAndStaff,
      audit: 'post.add_media',
      subject: ({ postId }) => postId,
      prepare: receiveFinished,
      async handle(caller, input, media) {
        await attach(caller, input.postId, input, media);
        return mediasOf(caller, input.postId);
      },
    }),
    route(api.removeMedia, {
      allow: familiesAndStaff,
      evenExpired: true,
      audit: 'post.remove_media',
      handle: detach,
    }),
    route(api.readMedia, { allow: familiesAndStaff, handle: showMedia }),
    route(api.downloadChildPhotos, {
      allow: onChild(keepsPhotos, 'any'),
      audit: 'child.download_photos',
      handle: zipPhotos,
    }),

    route(api.toggleLike, { allow: onPost, audit: 'post.like', handle: like }),
    route(api.listLikers, {
      allow: onPost,
      handle: async (caller, { id }) => ({ users: await findLikers(caller, id) }),
    }),

    route(api.listComments, {
      allow: onPost,
      handle: async (caller, { id }) => ({ comments: await findComments(caller, { postId: id }) }),
    }),
    route(api.addComment, { allow: onPost, audit: 'post.comment', handle: comment }),
    route(api.updateComment, {
      allow: familiesAndStaff,
      audit: 'comment.update',
      current: (caller, { id }) => editableComment(caller, id),
      handle: rewriteComment,
    }),
    route(api.deleteComment, {
      allow: familiesAndStaff,
      evenExpired: true,
      audit: 'comment.delete',
      handle: removeComment,
    }),
  ],
  jobs: [samplePicturesJob, finishVideoJob],
  seedsDays: seedFeed,
  erases: eraseFromFeed,
  sheets: feedSheets,
};
