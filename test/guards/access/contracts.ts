import { addDays } from '#contract/days.ts';
import { weekOf } from '#test/support/given.ts';
import { forOwnAdmin, forSignedIn } from '../statuses.ts';

let signed = 0;
/** A week of its own each time, from a Monday, since two contracts cannot reserve the same day. */
function terms({ child }) {
  const firstDay = addDays('2029-01-01', 7 * signed++);
  return { childId: child.id, firstDay, lastDay: addDays(firstDay, 4), tariff: 'psu' };
}
const withHours = (world) => ({ ...terms(world), weeks: [weekOf([1, 2, 3, 4])] });
export const contract = (world) => world.create('/api/contracts', withHours(world));

async function fromItsFirstDay(world, field) {
  const { id, firstDay } = await contract(world);
  return { id, [field]: firstDay };
}

export default {
  'GET /api/contracts': [forSignedIn(200), (world) => contract(world).then(() => ({}))],
  'POST /api/contracts': [forOwnAdmin(201), withHours],
  'GET /api/contracts/quote': [forOwnAdmin(200), (world) => ({ ...terms(world), kind: 'occasional' })],
  'POST /api/contracts/{id}/amendments': [forOwnAdmin(201), (world) => fromItsFirstDay(world, 'firstDay')],
  'GET /api/contracts/{id}/end': [forOwnAdmin(200), (world) => fromItsFirstDay(world, 'lastDay')],
  'POST /api/contracts/{id}/end': [forOwnAdmin(200), (world) => fromItsFirstDay(world, 'lastDay')],
  'DELETE /api/contracts/{id}/end': [
    forOwnAdmin(200),
    async (world) => {
      const { id, lastDay } = await fromItsFirstDay(world, 'lastDay');
      await world.create(`/api/contracts/${id}/end`, { lastDay });
      return { id };
    },
  ],
  'GET /api/contracts/{id}/pdf': [
    [401, 200, 404, 403, 403, 200, 404],
    async (world) => ({ id: (await contract(world)).id }),
  ],
};
