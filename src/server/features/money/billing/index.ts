import { copyFor } from './reasons.ts';
import type { Caller } from '#server/access/actor.ts';
import { csvType } from '#contract/csv.ts';
import { monthOf, toMonth } from '#contract/days.ts';
import * as api from '#contract/features/money/billing/endpoints.ts';
import { managers, signedIn } from '#server/access/policy.ts';
import { runsAccounts, knowsAccount } from '#server/access/rules.ts';
import { setDayPayer } from '#server/features/money/tariffs/day-payers.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { accountRoutes } from './account-routes.ts';
import { closeDueMonths } from './automatic-closing.ts';
import { findLatestInvoice } from './balances.ts';
import { close } from './closing.ts';
import { addAdjustment, correct, previewCorrection, removeAdjustment } from './corrections.ts';
import { explainStatement } from './days.ts';
import { seedBilling } from './demo.ts';
import { eraseFromBilling } from './erasure.ts';
import { statementsCsv, zipOfDocuments } from './exports.ts';
import { invoiceMail } from './invoice-mail.ts';
import { invoiceFileName, renderInvoice } from './invoice-pdf.ts';
import { loadDocuments, loadStatement, type Invoice } from './ledger.ts';
import { presentAdjustment } from './lines.ts';
import { invoiceCancelled, invoiceNotReady, noInvoices } from './messages.ts';
import { onRecord, onStatement } from './policy.ts';
import { remindByItself, reminderMail } from './reminders.ts';
import { delivery, review } from './review.ts';
import { readStatementId, statementId } from './rules.ts';
import { billingSheets } from './sheets.ts';
import { clearCheckedMonths, correctAll, findStale } from './stale.ts';
import { findStatements, presentDocument, statusOf } from './statements.ts';
import { billingTodos } from './todos.ts';
import { warnIfInvoiced } from './warning.ts';

const pdfOf = (invoice: Invoice, caller: Caller) => async () => ({
  name: invoiceFileName(invoice),
  content: await renderInvoice(copyFor(caller, invoice), caller.center),
});

const presentIssued = (row: Omit<Invoice, 'id' | 'centerId'>) => ({
  ...presentDocument(row),
  recordId: statementId(row),
});

export const billingFeature: Feature = {
  name: 'billing',
  routes: [
    route(api.listStatements, {
      allow: signedIn,
      handle: (caller, { year, month }) => findStatements(caller, toMonth(year, month)),
    }),

    route(api.getAmountsDue, {
      allow: signedIn,
      async handle(caller, { month }) {
        const statements = await findStatements(caller, month ?? monthOf(caller.today));
        return Object.fromEntries(statements.map(({ parent, total }) => [parent.id, total]));
      },
    }),

    route(api.reviewMonth, {
      allow: managers.money,
      handle: (caller, { year, month }) => review(caller, toMonth(year, month)),
    }),

    route(api.closeMonth, {
      allow: managers.money,
      audit: 'month.close',
      subject: ({ year, month }) => toMonth(year, month),
      handle: (caller, { year, month }) => close(caller, toMonth(year, month)),
    }),

    route(api.getDelivery, {
      allow: managers.money,
      handle: (caller, { year, month }) => delivery(caller, toMonth(year, month)),
    }),

    route(api.exportMonth, {
      allow: signedIn,
      async handle(caller, { year, month, parentId }) {
        const all = await findStatements(caller, toMonth(year, month));
        const content = statementsCsv(all.filter(({ parent }) => !parentId || parent.id === parentId));
        return { name: `payment-history-${toMonth(year, month)}.csv`, type: csvType, content };
      },
    }),

    route(api.downloadMonth, {
      allow: managers.money,
      async handle(caller, { year, month }) {
        const { tx, center } = caller;
        const documents = await loadDocuments(tx, toMonth(year, month));
        if (documents.length === 0) throw noInvoices();
        return async () => ({
          name: `factures-${toMonth(year, month)}.zip`,
          content: await zipOfDocuments(
            documents.map((it) => copyFor(caller, it)),
            center,
          ),
        });
      },
    }),

    route(api.downloadInvoice, {
      allow: onStatement(knowsAccount),
      async handle(caller, { id }) {
        const statement = await loadStatement(caller.tx, id);
        if (statement.invoice) return pdfOf(statement.invoice, caller);
        throw statusOf(statement) === 'cancelled' ? invoiceCancelled() : invoiceNotReady();
      },
    }),

    route(api.getLatestInvoice, {
      allow: signedIn,
      async handle(caller) {
        const { parentId } = caller.actor;
        return { invoice: parentId ? await findLatestInvoice(caller, parentId) : null };
      },
    }),

    route(api.downloadDocument, {
      allow: onStatement(knowsAccount),
      async handle(caller, { id, number }) {
        const { month, parentId } = found(readStatementId(id));
        const documents = await loadDocuments(caller.tx, month, parentId);
        return pdfOf(found(documents.find((document) => document.number === number)), caller);
      },
    }),

    route(api.explainStatement, {
      allow: onStatement(knowsAccount),
      handle: (caller, { id }) => explainStatement(caller, id),
    }),

    route(api.addAdjustment, {
      allow: onStatement(runsAccounts),
      audit: 'statement.add_adjustment',
      handle: async (caller, input) => presentAdjustment(await addAdjustment(caller, input)),
    }),

    route(api.removeAdjustment, {
      allow: onStatement(runsAccounts),
      audit: 'statement.remove_adjustment',
      handle: (caller, { id, adjustmentId }) => removeAdjustment(caller, id, adjustmentId),
    }),

    route(api.previewCorrection, {
      allow: onStatement(runsAccounts),
      handle: (caller, { id }) => previewCorrection(caller, id),
    }),

    route(api.correctStatement, {
      allow: onStatement(runsAccounts),
      audit: 'statement.correct',
      async handle(caller, { id }) {
        const issued = await correct(caller, id);
        return { documents: issued.map(presentIssued) };
      },
    }),

    route(api.listStale, { allow: managers.money, handle: ({ tx }) => findStale(tx) }),

    route(api.correctAll, {
      allow: managers.money,
      audit: 'month.correct_all',
      async handle(caller, input) {
        const { issued, heldBack } = await correctAll(caller, input);
        return { documents: issued.map(presentIssued), heldBack };
      },
    }),

    route(api.setDayPayer, {
      allow: onRecord(runsAccounts, 'children'),
      audit: 'contract.set_day_payer',
      handle: (caller, { id, date, parentId }) => setDayPayer(caller, id, date, parentId),
    }),

    ...accountRoutes,
  ],
  guardsWrites: warnIfInvoiced,
  jobs: [invoiceMail.job, reminderMail.job],
  schedules: [
    { name: 'billing.remind', cron: '20 * * * *', run: (services) => inEachCenter(services, remindByItself) },
    { name: 'billing.close', cron: '10 * * * *', run: (services) => inEachCenter(services, closeDueMonths) },
    {
      name: 'billing.check',
      cron: '40 * * * *',
      run: (services) => inEachCenter(services, clearCheckedMonths),
    },
  ],
  todos: billingTodos,
  seedsDays: seedBilling,
  erases: eraseFromBilling,
  sheets: billingSheets,
};
