import { withFiles } from '#test/support/messages.ts';
import { succeeded } from '#test/support/client.ts';
import { samplePdf } from '#test/support/files.ts';
import { forChildsPeople, forSignedIn } from '#test/guards/statuses.ts';

/** The parent writes to the team, which the admin reads too. */

async function aMessage({ parent, child }) {
  const { id } = await succeeded(
    parent.post(
      '/api/conversations',
      withFiles({ childId: child.id, audience: 'team', text: 'Secret allergy' }, ['scan.pdf', samplePdf]),
    ),
  );
  const message = (await parent.read(`/api/conversations/${id}/messages`)).messages.at(-1);
  return { id, messageId: message.id, attachmentId: message.attachments[0].id };
}

const aConversation = async (world) => ({ id: (await aMessage(world)).id });
const toTheTeam = ({ child, parent }) => ({ childId: child.id, audience: 'team', parentIds: [parent.id] });

export default {
  'GET /api/conversations': [forSignedIn(200), (world) => aMessage(world).then(() => ({}))],
  'GET /api/conversations/correspondents': [forSignedIn(200)],
  'GET /api/conversations/readers': [forChildsPeople(200), toTheTeam],
  'POST /api/conversations': [forChildsPeople(201), (world) => ({ ...toTheTeam(world), text: 'Bonjour' })],
  'GET /api/conversations/{id}/messages': [forChildsPeople(200), aConversation],
  'POST /api/conversations/{id}/messages': [
    forChildsPeople(201),
    async (world) => ({ ...(await aConversation(world)), text: 'Merci' }),
  ],
  'POST /api/conversations/{id}/read': [forChildsPeople(204), aConversation],
  'DELETE /api/conversations/{id}/messages/{messageId}': [[401, 204, 404, 403, 404, 403, 404], aMessage],
  'GET /api/conversations/{id}/files/{attachmentId}': [forChildsPeople(200), aMessage],
};
