import { succeeded } from '#test/support/client.ts';
import { pictures, publish, tagging } from '#test/support/feed.ts';
import { forSignedIn } from '../statuses.ts';

const forTheCenter = (status) => [401, status, status, status, status, status, 404];
/** The nanny wrote it. */
const forItsAuthor = (status) => [401, 403, 403, status, 403, status, 404];

const aPost = async ({ nanny }) => ({ id: (await publish(nanny, { text: 'Bonjour', noChild: true })).id });

async function aComment(world) {
  const { id } = await aPost(world);
  return {
    id: (await succeeded(world.nanny.post(`/api/feed/${id}/comment`, { text: 'Merci' }))).id,
    text: 'Oui',
  };
}

/** Of `child`, whose family has since withdrawn its consent. */
async function aPhoto({ nanny, child, parent, otherGuardian, create }) {
  const answer = ({ id }, consent) =>
    create(`/api/children/${child.id}/photo-consent`, { consent, parentId: id });
  await answer(parent, true);
  await answer(otherGuardian, true);
  const { id, medias } = await publish(nanny, pictures(1, { text: 'Peinture', ...tagging(child) }));
  await answer(otherGuardian, false);
  return { id, mediaId: medias[0].id };
}

const afterAPhoto = (send) => async (world) => {
  const { id } = await aPhoto(world);
  return send?.({ ...world, id });
};

export default {
  'GET /api/feed': [forSignedIn(200), afterAPhoto()],
  'GET /api/feed/children': [forSignedIn(200)],
  'GET /api/feed/{id}': [forTheCenter(200), afterAPhoto(({ id }) => ({ id }))],
  'POST /api/feed': [forSignedIn(201), () => ({ text: 'Bonjour' })],
  'PATCH /api/feed/{id}': [
    forItsAuthor(200),
    async (world) => ({ ...(await aPost(world)), text: 'Bonsoir' }),
  ],
  'DELETE /api/feed/{id}': [forItsAuthor(204), aPost],
  'POST /api/feed/{id}/media': [
    forItsAuthor(200),
    async (world) => ({ ...(await aPost(world)), form: pictures(1) }),
  ],
  // With no upload to take. The feature's own tests finalize real ones.
  'POST /api/uploads/supabase/finalize': [
    forItsAuthor(404),
    async (world) => ({ postId: (await aPost(world)).id, storagePath: 'feed/unknown' }),
  ],
  'DELETE /api/feed/{id}/media/{mediaId}': [forItsAuthor(204), aPhoto],
  'GET /api/feed/{id}/media/{mediaId}': [[401, 200, 404, 404, 404, 200, 404], aPhoto],
  'GET /api/children/{id}/photos': [
    [401, 200, 404, 403, 403, 200, 404],
    afterAPhoto(({ child }) => ({ id: child.id })),
  ],
  'POST /api/feed/{id}/like': [forTheCenter(200), aPost],
  'GET /api/feed/{id}/likes': [forTheCenter(200), aPost],
  'GET /api/feed/{id}/comments': [forTheCenter(200), aPost],
  'POST /api/feed/{id}/comment': [
    forTheCenter(201),
    async (world) => ({ ...(await aPost(world)), text: 'Merci' }),
  ],
  'PATCH /api/feed/comments/{id}': [forItsAuthor(200), aComment],
  'DELETE /api/feed/comments/{id}': [forItsAuthor(204), aComment],
};
