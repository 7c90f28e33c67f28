import { succeeded } from '#test/support/client.ts';
import { forAdmins, forOwnAdmin } from '#test/guards/statuses.ts';

/** Long before any month that another row bills. */
const takenOver = ({ admin }) =>
  succeeded(admin.put('/api/centers/settings', { billedElsewhereUntil: '2019-11' }));

export default {
  'GET /api/takeover': [forAdmins(200)],
  'PUT /api/parent/{id}/opening-balance': [
    forOwnAdmin(200),
    ({ otherGuardian }) => ({ id: otherGuardian.id, amount: 12, date: '2026-10-31', deposit: 1 }),
    { ownWorld: true },
  ],
  'PUT /api/children/{id}/year-totals': [
    forOwnAdmin(200),
    (world) =>
      takenOver(world).then(() => ({
        id: world.child.id,
        billedHours: 10,
        payments: [{ parentId: world.parent.id, amount: 5 }],
      })),
  ],
  'PUT /api/contracts/{id}/billed-elsewhere': [
    forOwnAdmin(200),
    async (world) => {
      await takenOver(world);
      const { id } = await world.given.contract(await world.newChild(), {
        firstDay: '2019-11-01',
        lastDay: '2019-11-30',
      });
      return { id, instalments: [{ month: '2019-11', amount: 100 }] };
    },
  ],
};
