import { succeeded } from '#test/support/client.ts';
import { forOwnAdmin, forSignedIn } from '../statuses.ts';

async function childsCotisation({ admin, child }) {
  await succeeded(admin.put(`/api/children/${child.id}`, { payCotisation: true }));
  return { id: (await admin.read('/api/cotisations')).find(({ member }) => member.id === child.id).id };
}

export default {
  'GET /api/cotisations': [forSignedIn(200), (world) => childsCotisation(world).then(() => ({}))],
  'GET /api/cotisations/{id}/receipt': [[401, 200, 404, 404, 404, 200, 404], childsCotisation],
  'DELETE /api/cotisations/{id}': [forOwnAdmin(204), childsCotisation],
};
