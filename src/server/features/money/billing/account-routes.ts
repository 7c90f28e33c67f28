import { monthOf } from '#contract/days.ts';
import * as api from '#contract/features/money/billing/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import { runsAccounts, knowsAccount } from '#server/access/rules.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { loadAccount } from './account-queries.ts';
import { describeAccount, prepareAccountPdf } from './account-statement.ts';
import { findBalances, findTrend } from './balances.ts';
import { addPayment, reallocate, togglePaid, voidPayment } from './payments.ts';
import { onRecord, onStatement } from './policy.ts';
import { remind } from './reminders.ts';
import { readStatementId } from './rules.ts';
import { presentPayment, presentWhole } from './statements.ts';

/** Payments and balances. */
export const accountRoutes = [
  route(api.getAccount, {
    allow: onRecord(knowsAccount, 'parents'),
    handle: (caller, { id }) => describeAccount(caller, id),
  }),

  route(api.downloadAccount, {
    allow: onRecord(knowsAccount, 'parents'),
    handle: (caller, { id }) => prepareAccountPdf(caller, id),
  }),

  route(api.receivePayment, {
    allow: onRecord(runsAccounts, 'parents'),
    audit: 'payment.record',
    handle: async (caller, input) => presentPayment(await addPayment(caller, input)),
  }),

  route(api.reallocatePayment, {
    allow: onRecord(runsAccounts, 'parents'),
    audit: 'payment.reallocate',
    handle: async (caller, input) => presentPayment(await reallocate(caller, input)),
  }),

  route(api.voidAccountPayment, {
    allow: onRecord(runsAccounts, 'parents'),
    audit: 'payment.void',
    handle: (caller, { id, paymentId }) => voidPayment(caller, id, paymentId),
  }),

  route(api.addPayment, {
    allow: onStatement(runsAccounts),
    audit: 'statement.add_payment',
    async handle(caller, { id, ...payment }) {
      const { month, parentId } = found(readStatementId(id));
      return presentPayment(await addPayment(caller, { ...payment, id: parentId, months: [month] }));
    },
  }),

  route(api.voidPayment, {
    allow: onStatement(runsAccounts),
    audit: 'statement.void_payment',
    handle(caller, { id, paymentId }) {
      const { month, parentId } = found(readStatementId(id));
      return voidPayment(caller, parentId, paymentId, month);
    },
  }),

  route(api.setPaid, {
    allow: onStatement(runsAccounts),
    audit: 'statement.set_paid',
    async handle(caller, { id, paid }) {
      const statement = await togglePaid(caller, id, paid);
      return { record: presentWhole(caller, statement, await loadAccount(caller.tx, statement.payer.id)) };
    },
  }),

  route(api.listBalances, {
    allow: knowsAccount,
    handle: (caller) =>
      findBalances(caller, caller.actor.managesMoney ? undefined : found(caller.actor.parentId)),
  }),

  route(api.getTransferDetails, { allow: knowsAccount, handle: ({ tx }) => loadSettings(tx) }),
  route(api.sendReminders, {
    allow: managers.money,
    audit: 'center.remind_payers',
    handle: (caller, { parentIds }) => remind(caller, parentIds),
  }),

  route(api.getTrend, {
    allow: managers.money,
    handle: (caller, { until }) => findTrend(caller, until ?? monthOf(caller.today)),
  }),
];
