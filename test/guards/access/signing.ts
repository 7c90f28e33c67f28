import { succeeded } from '#test/support/client.ts';
import { forOwnAdmin } from '../statuses.ts';
import { contract } from './contracts.ts';

const forParties = (status) => [401, status, 404, 403, 403, status, 404];

async function sent(world) {
  return world.create(`/api/contracts/${(await contract(world)).id}/signing`);
}

async function sealed(world) {
  const { id } = await sent(world);
  for (const { id: parentId } of [world.parent, world.otherGuardian])
    await world.create(`/api/signed-documents/${id}/paper`, { parentId, signedOn: '2026-12-01' });
  return { id };
}

export default {
  'POST /api/contracts/{id}/signing': [
    forOwnAdmin(201),
    async (world) => ({ id: (await contract(world)).id }),
  ],
  'GET /api/signed-documents': [[401, 200, 200, 403, 403, 200, 200], (world) => sent(world).then(() => ({}))],
  'GET /api/signed-documents/{id}': [forParties(200), sent],
  'GET /api/signed-documents/{id}/pdf': [forParties(200), sent],
  'GET /api/signed-documents/{id}/sealed': [forParties(200), sealed],
  'POST /api/signed-documents/{id}/signature': [
    [401, 200, 404, 403, 403, 403, 403],
    async (world) => {
      const { id, sha256 } = await succeeded(
        world.admin.get(`/api/signed-documents/${(await sent(world)).id}`),
      );
      return { id, sha256, name: world.parent.name };
    },
  ],
  'POST /api/signed-documents/{id}/paper': [
    forOwnAdmin(200),
    async (world) => ({ ...(await sent(world)), parentId: world.parent.id, signedOn: '2026-12-01' }),
  ],
  'DELETE /api/signed-documents/{id}': [forOwnAdmin(204), sent],
};
