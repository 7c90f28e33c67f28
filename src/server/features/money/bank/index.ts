import { eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import * as api from '#contract/features/money/bank/endpoints.ts';
import { bankLimits } from '#contract/features/money/bank/rules.ts';
import { sum, toEuros } from '#contract/money.ts';
import { managers, managersOf } from '#server/access/policy.ts';
import { addPayment } from '#server/features/money/billing/payments.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { readUpload } from '#server/platform/storage/small-upload.ts';
import { createSlip, findSlips, prepareSlip } from './slips.ts';
import { confirmLines, matchStatement } from './statements.ts';
import { bankSenders, slips } from './tables.ts';

async function recordPayments(scope: Scope, { payments }: Input<typeof api.recordPayments>) {
  const payers = await loadParentsById(
    scope.tx,
    payments.map(({ parentId }) => parentId),
  );
  for (const [rank, { parentId, ...payment }] of payments.entries())
    await addPayment(scope, {
      ...payment,
      id: found(
        payers.find(({ id }) => id === parentId),
        `payments.${rank}.parentId`,
      ).id,
    });
  return { count: payments.length, total: toEuros(sum(payments.map(({ amount }) => amount))) };
}

export const bankFeature: Feature = {
  name: 'bank',
  routes: [
    route(api.readStatement, {
      allow: managers.money,
      audit: 'bank.read',
      async prepare(_, exchange, asCaller) {
        const center = await asCaller((caller) => caller.center);
        const bytes = await readUpload(exchange, center, { field: 'file', megabytes: bankLimits.megabytes });
        // Its readers are loaded only now, as many servers never need them.
        return (await import('./reading/file.ts')).readMovements(bytes, center.id);
      },
      handle: (caller, _input, movements) => matchStatement(caller, movements),
    }),
    route(api.confirmLines, { allow: managers.money, audit: 'bank.confirm', handle: confirmLines }),
    route(api.recordPayments, {
      allow: managers.money,
      audit: 'bank.record_payments',
      handle: recordPayments,
    }),
    route(api.listSlips, { allow: managers.money, handle: findSlips }),
    route(api.createSlip, { allow: managers.money, audit: 'bank.create_slip', handle: createSlip }),
    route(api.downloadSlip, { allow: managersOf(slips), handle: prepareSlip }),
    route(api.removeSlip, {
      allow: managersOf(slips),
      audit: 'bank.delete_slip',
      async handle({ tx }, { id }) {
        await tx.delete(slips).where(eq(slips.id, id));
      },
    }),
  ],
  async erases({ tx }, { kind, id }) {
    if (kind === 'parent') await tx.delete(bankSenders).where(eq(bankSenders.parentId, id));
  },
  sheets: { center: [sheetOf(slips, 'Bordereaux de remise', 'Deposit slips', 'receiptIds')] },
};
