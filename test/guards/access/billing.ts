import { forAdmins, forOwnAdmin, forSignedIn } from '../statuses.ts';

const november = () => ({ year: 2026, month: 11 });
const theStatement = async ({ parent }) => ({
  id: (await parent.read('/api/payment-history/2026/11'))[0].id,
});

const forItsPayer = [401, 200, 404, 403, 403, 200, 404];
const payment = { amount: 1, method: 'cash' };
const adjustment = ({ child }) => ({ childId: child.id, reason: 'Sortie', amount: 1 });

/** Adds something to the statement, and gives both ids. */
async function added(world, what, fields) {
  const { id } = await theStatement(world);
  return { id, [`${what}Id`]: (await world.create(`/api/payment-history/${id}/${what}s`, fields)).id };
}

export default {
  'GET /api/payment-history/{year}/{month}/delivery': [forAdmins(200), november],
  'GET /api/payment-history/{year}/{month}/export': [forSignedIn(200), november],
  'GET /api/payment-history/{year}/{month}/invoices': [forOwnAdmin(200), november],
  'GET /api/payment-history/{id}/documents/{number}': [
    forItsPayer,
    async ({ parent }) => {
      const [{ id, invoiceNumber }] = await parent.read('/api/payment-history/2026/11');
      return { id, number: invoiceNumber };
    },
  ],
  'POST /api/payment-history/{id}/adjustments': [
    forOwnAdmin(201),
    async (world) => ({ ...(await theStatement(world)), ...adjustment(world) }),
  ],
  'DELETE /api/payment-history/{id}/adjustments/{adjustmentId}': [
    forOwnAdmin(204),
    (world) => added(world, 'adjustment', adjustment(world)),
  ],
  'GET /api/payment-history/{id}/correction': [forOwnAdmin(200), theStatement],
  'POST /api/payment-history/{id}/correction': [
    forOwnAdmin(200),
    async (world) => ({ id: (await added(world, 'adjustment', adjustment(world))).id }),
    { ownWorld: true },
  ],
  'POST /api/payment-history/{id}/payments': [
    forOwnAdmin(201),
    async (world) => ({ ...(await theStatement(world)), ...payment }),
  ],
  'DELETE /api/payment-history/{id}/payments/{paymentId}': [
    forOwnAdmin(204),
    (world) => added(world, 'payment', payment),
  ],
  'GET /api/payment-history/balances': [[401, 200, 200, 403, 403, 200, 200]],
  'POST /api/payment-history/reminders': [forAdmins(200), ({ parent }) => ({ parentIds: [parent.id] })],
  'GET /api/payment-history/latest-invoice': [forSignedIn(200)],
  'GET /api/payment-history/trend': [forAdmins(200)],
  'GET /api/payment-history/{year}/{month}': [forSignedIn(200), november],
  'GET /api/payment-history/{year}/{month}/review': [forAdmins(200), november],
  'POST /api/payment-history/{year}/{month}/close': [forAdmins(200), november],
  'GET /api/payment-history/{id}/days': [forItsPayer, theStatement],
  'GET /api/payment-history/invoice/{id}': [forItsPayer, theStatement],
  'PATCH /api/payment-history/{id}/paid': [
    forOwnAdmin(200),
    async (world) => ({ ...(await theStatement(world)), paid: true }),
  ],
  'GET /api/parent/billing': [forSignedIn(200)],
};
