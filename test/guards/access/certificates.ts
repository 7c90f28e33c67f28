import { succeeded } from '#test/support/client.ts';
import { forOwnAdmin } from '../statuses.ts';

async function paidYear({ admin, parent, otherGuardian, child }) {
  for (const { id } of [parent, otherGuardian])
    await succeeded(admin.patch(`/api/payment-history/2026-11_${id}/paid`, { paid: true }));
  return { year: 2026, parentId: parent.id, childId: child.id };
}
const yearOnly = async (world) => ({ year: (await paidYear(world)).year });

export default {
  'GET /api/certificates/{year}': [[401, 200, 200, 403, 403, 200, 200], yearOnly],
  // The other centre has nothing to certify.
  'GET /api/certificates/{year}/zip': [forOwnAdmin(200), yearOnly],
  'GET /api/certificates/{year}/{parentId}/{childId}': [[401, 200, 404, 403, 403, 200, 404], paidYear],
};
