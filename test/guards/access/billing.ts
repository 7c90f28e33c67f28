import { record } from '#test/support/attendance.ts';
import { weekOf } from '#test/support/given.ts';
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

const thePayer = ({ parent }) => ({ id: parent.id });

async function aPayment({ parent, create }) {
  return { id: parent.id, paymentId: (await create(`/api/parent/${parent.id}/payments`, payment)).id };
}

/** A Wednesday, between one guardian's Mondays and the other's Tuesdays. */
async function aSharedDay({ given, admin, parent, otherGuardian, newChild }) {
  const child = await newChild();
  const week = { firstDay: '2026-12-07', lastDay: '2026-12-11' };
  for (const [at, { id }] of [parent, otherGuardian].entries())
    await given.contract(child, { ...week, parentId: id, weeks: [weekOf([at + 1])] });
  await record(admin, child, 'arrival', '2026-12-09T08:00:00Z');
  return { id: child.id, date: '2026-12-09', parentId: parent.id };
}

export default {
  'GET /api/payment-history/transfer-details': [[401, 200, 200, 403, 403, 200, 200]],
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
  'GET /api/payment-history/stale': [forAdmins(200)],
  'POST /api/payment-history/stale/corrections': [forAdmins(200), () => ({}), { ownWorld: true }],
  'PUT /api/children/{id}/days/{date}/payer': [forOwnAdmin(204), aSharedDay, { ownWorld: true }],
  'GET /api/parent/{id}/account': [forItsPayer, thePayer],
  'GET /api/parent/{id}/account/pdf': [forItsPayer, thePayer],
  'POST /api/parent/{id}/payments': [forOwnAdmin(201), (world) => ({ ...thePayer(world), ...payment })],
  'PATCH /api/parent/{id}/payments/{paymentId}': [
    forOwnAdmin(200),
    async (world) => ({ ...(await aPayment(world)), months: ['2026-11'] }),
  ],
  'DELETE /api/parent/{id}/payments/{paymentId}': [forOwnAdmin(204), aPayment],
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
