import { succeeded } from '#test/support/client.ts';
import { forOwnAdmin } from '#test/guards/statuses.ts';

const forItsGuardian = (status) => [401, status, 404, 403, 403, 403, 403];

const aContract = async ({ given, newChild }) =>
  given.contract(await newChild(), { firstDay: '2027-02-01', lastDay: '2027-02-28' });
const aPeriod = async (world) => ({
  childId: (await aContract(world)).child.id,
  firstDay: '2027-02-08',
  lastDay: '2027-02-12',
});
const aRequest = async (world) => ({
  id: (await succeeded(world.parent.post('/api/leave', await aPeriod(world)))).id,
});

export default {
  'GET /api/leave': [[401, 200, 200, 403, 403, 200, 200], (world) => aRequest(world).then(() => ({}))],
  'GET /api/leave/preview': [forItsGuardian(200), aPeriod],
  'POST /api/leave': [forItsGuardian(201), aPeriod],
  'POST /api/leave/{id}/accept': [forOwnAdmin(200), aRequest],
  'POST /api/leave/{id}/decline': [forOwnAdmin(200), aRequest],
  'POST /api/leave/{id}/cancel': [[401, 200, 404, 403, 403, 200, 404], aRequest],
  'PUT /api/leave/counters/{id}': [
    forOwnAdmin(204),
    async (world) => ({ id: (await aContract(world)).id, days: 10 }),
  ],
};
