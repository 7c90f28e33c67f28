import { forAdmins, forOwnAdmin } from '#test/guards/statuses.ts';

const period = { firstDay: '2035-09-01', lastDay: '2035-09-10' };

async function ending({ given, newChild }) {
  const { id } = await given.contract(await newChild(), { firstDay: '2035-08-20', lastDay: '2035-08-31' });
  return { ...period, contractIds: [id] };
}

export default {
  'GET /api/contracts/renewals': [forAdmins(200), () => period],
  'POST /api/contracts/renewals/check': [forOwnAdmin(200), ending],
  'POST /api/contracts/renewals': [forOwnAdmin(201), ending],
};
