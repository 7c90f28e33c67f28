import { monthOf, toMonth } from '#contract/days.ts';
import * as api from '#contract/features/billing/endpoints.ts';
import { admins, signedIn } from '#server/access/policy.ts';
import { adminOnly, managesParent } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { close, review } from './closing.ts';
import { invoiceMail } from './invoice-mail.ts';
import { invoiceFileName, renderInvoice } from './invoice-pdf.ts';
import { loadStatement } from './ledger.ts';
import { invoiceNotReady } from './messages.ts';
import { togglePaid } from './payments.ts';
import { onStatement } from './policy.ts';
import { findStatements, presentWhole } from './statements.ts';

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
      allow: admins,
      handle: (caller, { year, month }) => review(caller, toMonth(year, month)),
    }),

    route(api.closeMonth, {
      allow: admins,
      audit: 'month.close',
      subject: ({ year, month }) => toMonth(year, month),
      handle: (caller, { year, month }) => close(caller, toMonth(year, month)),
    }),

    route(api.downloadInvoice, {
      allow: onStatement(managesParent),
      async handle({ tx, center }, { id }) {
        const { invoice } = await loadStatement(tx, id);
        if (!invoice) throw invoiceNotReady();
        return async () => ({
          name: invoiceFileName(invoice),
          content: await renderInvoice(invoice, center),
        });
      },
    }),

    route(api.setPaid, {
      allow: onStatement(adminOnly),
      audit: 'statement.set_paid',
      async handle(caller, { id, paid }) {
        return { record: presentWhole(caller, await togglePaid(caller, id, paid)) };
      },
    }),
  ],
  jobs: [invoiceMail.job],
};
