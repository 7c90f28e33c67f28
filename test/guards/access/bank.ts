import { dropStatement, statementOf } from '#test/support/bank.ts';
import { succeeded } from '#test/support/client.ts';
import { formWith } from '#test/support/files.ts';
import { forAdmins, forOwnAdmin } from '../statuses.ts';

const statement = statementOf(['01/12/2026', 'VIR CAF', '900,00']);
const cheque = ({ otherParent }) => ({
  payments: [{ parentId: otherParent.id, amount: 0.01, method: 'cheque' }],
});

async function waiting(world) {
  await world.create('/api/payments', cheque(world));
  return { receiptIds: [(await world.admin.read('/api/slips')).waiting[0].id] };
}
const aSlip = async (world) => ({ id: (await world.create('/api/slips', await waiting(world))).id });

export default {
  'POST /api/bank-statements': [forAdmins(200), () => ({ form: formWith('file', statement) })],
  'POST /api/bank-statements/confirmations': [
    [401, 403, 403, 403, 403, 200, 400],
    async ({ admin }) => ({
      lines: (await succeeded(dropStatement(admin, statement))).lines.map(({ key, date, amount, label }) => ({
        key,
        date,
        amount,
        label,
        outcome: 'ignored',
      })),
    }),
  ],
  'POST /api/payments': [forOwnAdmin(201), cheque],
  'GET /api/slips': [forAdmins(200)],
  'POST /api/slips': [[401, 403, 403, 403, 403, 201, 409], waiting],
  'GET /api/slips/{id}/pdf': [forOwnAdmin(200), aSlip],
  'DELETE /api/slips/{id}': [forOwnAdmin(204), aSlip],
};
