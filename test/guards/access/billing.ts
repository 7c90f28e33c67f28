import { forAdmins, forOwnAdmin, forSignedIn } from '../statuses.ts';

const november = () => ({ year: 2026, month: 11 });
const theStatement = async ({ parent }) => ({
  id: (await parent.read('/api/payment-history/2026/11'))[0].id,
});

export default {
  'GET /api/payment-history/{year}/{month}': [forSignedIn(200), november],
  'GET /api/payment-history/{year}/{month}/review': [forAdmins(200), november],
  'POST /api/payment-history/{year}/{month}/close': [forAdmins(200), november],
  'GET /api/payment-history/invoice/{id}': [[401, 200, 404, 403, 403, 200, 404], theStatement],
  'PATCH /api/payment-history/{id}/paid': [
    forOwnAdmin(200),
    async (world) => ({ ...(await theStatement(world)), paid: true }),
  ],
  'GET /api/parent/billing': [forSignedIn(200)],
};
