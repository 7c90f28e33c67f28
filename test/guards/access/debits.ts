import { creditor, giveMandate, ibans } from '#test/support/bank.ts';
import { forAdmins, forOwnAdmin } from '../statuses.ts';

const forPayers = (status) => [401, status, status, 403, 403, status, status];
const ownWorld = { ownWorld: true };

async function ready({ given, admin, parent }) {
  await given.settings(creditor);
  await giveMandate(admin, parent);
  return { collectOn: '2027-01-04' };
}

async function aRun(world) {
  const [run] = await world.admin.read('/api/direct-debits');
  return run ?? world.create('/api/direct-debits', await ready(world));
}
const ofRun = async (world) => ({ id: (await aRun(world)).id });

export default {
  'GET /api/mandates': [
    forPayers(200),
    (world) => giveMandate(world.admin, world.otherGuardian).then(() => ({})),
  ],
  'POST /api/mandates': [
    forOwnAdmin(201),
    ({ parent }) => ({ parentId: parent.id, iban: ibans[0], signedOn: '2026-09-01' }),
  ],
  'GET /api/mandates/terms': [forPayers(200)],
  'POST /api/mandates/own': [
    [401, 201, 201, 403, 403, 403, 403],
    async (world, caller) =>
      (await ready(world)) && { iban: ibans[0], name: caller?.name ?? world.parent.name },
    ownWorld,
  ],
  'DELETE /api/mandates/{id}': [
    [401, 204, 404, 403, 403, 204, 404],
    async ({ admin, parent }) => ({ id: (await giveMandate(admin, parent)).id }),
  ],
  'GET /api/direct-debits/preview': [forAdmins(200)],
  'GET /api/direct-debits': [forAdmins(200)],
  'POST /api/direct-debits': [[401, 403, 403, 403, 403, 201, 409], ready, ownWorld],
  'GET /api/direct-debits/{id}/xml': [forOwnAdmin(200), ofRun, ownWorld],
  'POST /api/direct-debits/{id}/sent': [forOwnAdmin(200), ofRun, ownWorld],
  'DELETE /api/direct-debits/{id}': [forOwnAdmin(204), ofRun, ownWorld],
  'POST /api/debits/{id}/return': [
    forOwnAdmin(204),
    async (world) => ({
      id: (await world.create(`/api/direct-debits/${(await aRun(world)).id}/sent`)).debits[0].id,
      reason: 'AM04',
    }),
    ownWorld,
  ],
};
