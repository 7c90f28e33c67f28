import { inArray } from 'drizzle-orm';
import type { NotificationType } from '#contract/features/identity/notifications/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import type { Caller } from '#server/access/actor.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { pushToDevices } from '#server/features/identity/push/delivery.ts';
import { publishUnread } from '#server/platform/live/changes.ts';
import type { Scope } from '#server/platform/scope.ts';
import { notificationMail } from './mail.ts';
import { notifications } from './tables.ts';

export interface Message {
  accountId: string;
  type: NotificationType;
  /** Title and body show on lock screens and in mailboxes, so neither may hold a health detail. */
  title: Bilingual;
  body: Bilingual;
  /** The page of its subject, from the site's root. */
  link: string;
  /** Whom it is about, such as children's names. */
  tags?: string[];
  /** Also sends an e-mail, with these further paragraphs, to someone who has not turned e-mails off. */
  email?: { details?: Bilingual[] };
  /** It only goes on the list: no push. */
  isSilent?: boolean;
}

/** Tells people of one event. No one gets more than their first message, and the person who acted gets none. */
export async function notify(scope: Scope | Caller, messages: Message[]): Promise<void> {
  const byAccount = new Map(messages.toReversed().map((message) => [message.accountId, message]));
  if ('actor' in scope) byAccount.delete(scope.actor.accountId);
  if (byAccount.size === 0) return;

  const made = await scope.tx
    .insert(notifications)
    .values([...byAccount.values()].map((message) => ({ ...message, createdAt: scope.now })))
    .returning({ id: notifications.id, accountId: notifications.accountId });
  await pushToDevices(
    scope,
    made.filter(({ accountId }) => !byAccount.get(accountId)?.isSilent),
  );
  await publishUnread(scope, [...byAccount.keys()]);

  const recipients = await scope.tx
    .select()
    .from(accounts)
    .where(inArray(accounts.id, [...byAccount.keys()]));
  for (const account of recipients) {
    const message = byAccount.get(account.id);
    if (!message?.email || !account.notifyByEmail) continue;
    const { accountId, title, body, link, email } = message;
    await notificationMail.send(scope, account, {
      accountId,
      title,
      link,
      paragraphs: [body, ...(email.details ?? [])],
    });
  }
}
