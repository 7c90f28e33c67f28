import { forAdmins, forOwnAdmin } from '../statuses.ts';

const newFee = () => ({ name: 'Frais de dossier', kind: 'once', amount: 30, from: '2031-01' });
/** A centre has few fees, so the rows share one. */
const aFee = async ({ admin, create }) => ({
  id: ((await admin.read('/api/fees'))[0] ?? (await create('/api/fees', newFee()))).id,
});
let year = 2031;

export default {
  'GET /api/fees': [forAdmins(200)],
  'POST /api/fees': [forAdmins(201), newFee],
  'PUT /api/fees/{id}': [forOwnAdmin(200), aFee],
  'PUT /api/fees/{id}/prices/{from}': [
    forOwnAdmin(200),
    async (world) => ({ ...(await aFee(world)), from: '2031-01', amount: 35 }),
  ],
  'DELETE /api/fees/{id}': [
    forOwnAdmin(204),
    async ({ create }) => ({ id: (await create('/api/fees', newFee())).id }),
  ],
  'POST /api/fees/{id}/links': [
    forOwnAdmin(201),
    async (world) => ({ ...(await aFee(world)), childIds: [world.child.id], from: `${year++}-01` }),
  ],
  'POST /api/fees/{id}/endings': [
    forOwnAdmin(200),
    async (world) => ({ ...(await aFee(world)), linkIds: [world.child.id], until: '2031-01' }),
  ],
};
