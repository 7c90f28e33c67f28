import { forAdmins, forOwnAdmin } from '../statuses.ts';

const month = '2024-03';
const billedWorlds = new WeakSet();

/** One month by the hour, long before any that another row bills. */
async function billedMonth(world) {
  const { given, create, parent, child } = world;
  if (!billedWorlds.has(world)) {
    billedWorlds.add(world);
    await given.contract(child, { firstDay: `${month}-01`, lastDay: `${month}-31` });
    await create('/api/payment-history/2024/3/close');
  }
  return { month, parentId: parent.id, childId: child.id };
}
const billedYear = (world) => billedMonth(world).then(() => ({ year: 2024 }));

export default {
  'GET /api/allowances/cmg': [[401, 200, 200, 403, 403, 200, 200], billedYear],
  // The other centre has nothing to attest.
  'GET /api/allowances/cmg/{month}/zip': [
    forOwnAdmin(200),
    (world) => billedMonth(world).then(() => ({ month })),
  ],
  'GET /api/allowances/cmg/{month}/{parentId}/{childId}': [[401, 200, 404, 403, 403, 200, 404], billedMonth],
  'GET /api/allowances/report/{year}': [forAdmins(200), billedYear],
  'GET /api/allowances/report/{year}/xlsx': [forAdmins(200), billedYear],
};
