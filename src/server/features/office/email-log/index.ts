import * as api from '#contract/features/office/email-log/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import { findInvoice, invoiceFileName, renderInvoice } from '#server/features/money/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { discardOldMail, prepareResend } from '#server/platform/mail/log.ts';
import { found } from '#server/platform/refusal.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { noMailServer, outOfDate } from './messages.ts';
import { holdEmail, readLog } from './queries.ts';
import { exportLog } from './sheet.ts';
import { mailTodos } from './todos.ts';

export const emailLogFeature: Feature = {
  name: 'email-log',
  todos: mailTodos,
  routes: [
    route(api.listEmails, { allow: managers.center, handle: readLog }),

    route(api.exportEmails, { allow: managers.center, audit: 'email.export', handle: exportLog }),

    route(api.getEmailedInvoice, {
      allow: managers.center,
      async handle(caller, { id, inline }) {
        const { reference } = await holdEmail(caller, id);
        const invoice = found(await findInvoice(caller.tx, found(reference)));
        const name = invoiceFileName(invoice);
        return async () => ({ name, inline, content: await renderInvoice(invoice, caller.center) });
      },
    }),

    route(api.resendEmail, {
      allow: managers.center,
      audit: 'email.resend',
      async handle(caller, { id }) {
        const mail = await holdEmail(caller, id);
        if (!caller.config.SMTP_URL) throw noMailServer();
        const send = await prepareResend(caller, mail);
        if (!send) throw outOfDate();
        return ({ services }) => send(services);
      },
    }),
  ],
  schedules: [
    { name: 'email-log.tidy', cron: '41 2 * * *', run: (services) => inEachCenter(services, discardOldMail) },
  ],
};
