import { succeeded } from '#test/support/client.ts';
import { forAdmins, forOwnAdmin, forSignedIn } from '../statuses.ts';

const from = '2026-01-01';

export default {
  'POST /api/tariffs/psu/quote': [forSignedIn(200), () => ({ monthlyResources: 3000, children: 2 })],
  'GET /api/tariffs/psu/scale': [forSignedIn(200)],
  'PUT /api/tariffs/psu/scale/{from}': [forAdmins(200), () => ({ from: '2030-01-01', floor: 900 })],
  'DELETE /api/tariffs/psu/scale/{from}': [
    forOwnAdmin(204),
    async ({ admin }) => {
      await succeeded(admin.put('/api/tariffs/psu/scale/2031-01-01', {}));
      return { from: '2031-01-01' };
    },
  ],
  'GET /api/households': [[401, 200, 200, 403, 403, 200, 200]],
  'PUT /api/households/{parentId}/{from}': [
    forOwnAdmin(200),
    ({ parent }) => ({ parentId: parent.id, from, children: 1 }),
  ],
  'DELETE /api/households/{parentId}/{from}': [
    forOwnAdmin(204),
    async ({ admin, parent }) => {
      await succeeded(admin.put(`/api/households/${parent.id}/${from}`, { children: 1 }));
      return { parentId: parent.id, from };
    },
  ],
};
