import { and, eq, inArray, notInArray, sql } from 'drizzle-orm';
import type { Job } from '#server/platform/jobs/job.ts';
import { emails } from '#server/platform/mail/tables.ts';
import { inCenter } from '#server/platform/scope.ts';
import { invitationMail } from './mails.ts';
import { accounts } from './tables.ts';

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
