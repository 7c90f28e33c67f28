import { randomUUID } from 'node:crypto';
import { forAdmins, forAnyone, forOwnAdmin, forSignedIn } from '#test/guards/statuses.ts';

const theParent = ({ parent }) => ({ id: parent.id });
const forItsHolder = (status) => [401, status, 404, 404, 404, status, 404];

/** A centre has few tablets, so the earlier ones go. */
async function withoutTablets({ admin }) {
  for (const { id } of await admin.read('/api/door-devices')) await admin.delete(`/api/door-devices/${id}`);
  return { name: 'Entrée' };
}

const aDevice = async (world) => world.create('/api/door-devices', await withoutTablets(world));

export default {
  'GET /api/door-devices': [forAdmins(200)],
  'POST /api/door-devices': [forAdmins(201), withoutTablets],
  'DELETE /api/door-devices/{id}': [forOwnAdmin(204), async (world) => ({ id: (await aDevice(world)).id })],
  'GET /api/door-codes': [forSignedIn(200)],
  'POST /api/door-codes/{id}': [forItsHolder(201), theParent],
  'DELETE /api/door-codes/{id}': [forItsHolder(204), theParent],
  'POST /api/door/pair': [forAnyone(204), async (world) => ({ code: (await aDevice(world)).code })],
  // The guard tries these as the tablet too.
  'GET /api/door/roster': [forAnyone(401)],
  'POST /api/door/code': [forAnyone(401), () => ({ code: '000000' })],
  'POST /api/door/taps': [
    forAnyone(401),
    () => ({ id: randomUUID(), ticket: 'none', type: 'arrival', at: '2026-12-15T08:00:00Z' }),
  ],
};
