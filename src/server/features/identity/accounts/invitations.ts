import { randomUUID } from 'node:crypto';
import { findAccount } from './queries.ts';
import { createLink } from './links.ts';
import { and, eq, inArray, notInArray, sql } from 'drizzle-orm';
import type { Job } from '#server/platform/jobs/job.ts';
import { emails } from '#server/platform/mail/tables.ts';
import { inCenter } from '#server/platform/scope.ts';
import { invitationMail, invitation, invitationSubject } from './mails.ts';
import { accounts } from './tables.ts';

import { renderLetter } from '#server/platform/mail/layout.ts';

/** Invites new accounts, outside the transaction that made them. It skips those that the log shows as invited. */
export const invitationsJob: Job<{ accountIds: string[] }> = {
  name: 'accounts.invite',
  lane: 'messages',
  async run(services, centerId, { accountIds }) {
    await inCenter(services, centerId, async (scope) => {
      const invited = scope.tx
        .select({ id: sql`(${emails.payload}->>'accountId')::uuid` })
        .from(emails)
        .where(eq(emails.template, 'invitation'));
      const waiting = await scope.tx
        .select()
        .from(accounts)
        .where(and(inArray(accounts.id, accountIds), notInArray(accounts.id, invited)));
      for (const account of waiting) await invitationMail.send(scope, account, { accountId: account.id });
    });
  },
};

/**
 * Invites someone who was given a password while their address had a login elsewhere. It bypasses the e-mail log,
 * where a row would tell the admin of that other login.
 */
export const unloggedInvitationJob: Job<{ accountId: string }> = {
  name: 'accounts.invite_unlogged',
  lane: 'messages',
  async run(services, centerId, { accountId }) {
    if (!services.config.SMTP_URL) return;
    const mail = await inCenter(services, centerId, async (scope) => {
      const account = await findAccount(scope.tx, accountId);
      if (!account?.hasRole || account.loginId) return undefined;
      const { name, email, language } = account;
      const letter = invitation[language](
        name,
        scope.center.name,
        await createLink(scope, accountId, 'invitation'),
      );
      return {
        id: randomUUID(),
        to: email,
        subject: invitationSubject(scope)[language],
        ...renderLetter(letter, scope.center.name, language),
      };
    });
    if (mail) await services.mailer.deliver(mail);
  },
};
