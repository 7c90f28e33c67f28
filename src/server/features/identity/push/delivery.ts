import { linkFor } from '#server/features/identity/accounts/logins.ts';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { findAccount } from '#server/features/identity/accounts/queries.ts';
import { sessions } from '#server/features/identity/accounts/tables.ts';
import { notifications } from '#server/features/identity/notifications/tables.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { replyAddress } from '#server/platform/mail/delivery.ts';
import { vapidKeys } from '#server/platform/push/keys.ts';
import { sendPush, type Push } from '#server/platform/push/send.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { forget } from './commands.ts';
import { findLive } from './queries.ts';
import { pushSubscriptions } from './tables.ts';

/** Ids only: the queue holds no text about a child. */
interface Delivery {
  subscriptionId: string;
  notificationId: string;
}

/** A push holds under 4 kB, and a lock screen shows far less. */
function shorten(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

/** There is no push if by now the notification is read or deleted, or the device is no longer its recipient's. */
async function compose(
  scope: Scope,
  { subscriptionId, notificationId }: Delivery,
): Promise<Push | undefined> {
  const { tx } = scope;
  const [device] = await findLive(scope, eq(pushSubscriptions.id, subscriptionId));
  if (!device) return undefined;
  const { id, accountId, readAt } = notifications;
  const [notification] = await tx
    .select()
    .from(notifications)
    .where(and(eq(id, notificationId), eq(accountId, device.accountId), isNull(readAt)));
  const account = await findAccount(tx, device.accountId);
  if (!notification || !account?.hasRole) return undefined;

  const { endpoint, p256dh, auth } = device;
  const { language } = account;
  const content = {
    id: notification.id,
    title: shorten(notification.title[language], 120),
    body: shorten(notification.body[language], 400),
    url: await linkFor(scope, device.accountId, notification.link),
    lang: language,
  };
  return {
    endpoint,
    keys: { p256dh, auth },
    vapid: await vapidKeys(tx),
    replyAddress: await replyAddress(tx),
    content,
  };
}

export const pushJob: Job<Delivery> = {
  name: 'push.send',
  lane: 'pushes',
  async run(services, centerId, delivery) {
    const push = await inCenter(services, centerId, (scope) => compose(scope, delivery));
    const outcome = push && (await sendPush(services.config, push));
    if (outcome === 'not allowed') services.log.warn({ centerId }, 'push skipped: host not in PUSH_HOSTS');
    if (outcome === 'refused') services.log.warn({ centerId }, 'push refused by its service');
    if (outcome === 'gone') {
      await inCenter(services, centerId, (scope) => forget(scope, [{ id: delivery.subscriptionId }]));
    }
  },
};

/** One job for each device, so that one failing does not repeat the others. Takes one notification an account. */
export async function pushToDevices(scope: Scope, made: { id: string; accountId: string }[]): Promise<void> {
  if (scope.center.isDemo) return;
  const byAccount = new Map(made.map(({ id, accountId }) => [accountId, id]));
  for (const device of await findLive(scope, inArray(sessions.accountId, [...byAccount.keys()]))) {
    const notificationId = byAccount.get(device.accountId);
    if (notificationId) await scope.enqueue(pushJob, { subscriptionId: device.id, notificationId });
  }
}
