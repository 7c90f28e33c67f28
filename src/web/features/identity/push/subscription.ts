import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import type * as push from '#contract/features/identity/push/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { isOwner, setOwner } from './owner.ts';

const api = client<typeof push>();

export type Obstacle = 'noServiceWorker' | 'noPush' | 'denied';

function missingSupport(): Obstacle | undefined {
  if (!('serviceWorker' in navigator)) return 'noServiceWorker';
  return 'PushManager' in window && 'Notification' in window ? undefined : 'noPush';
}

/** Safari on an iPhone or iPad offers push only to an app on the home screen. It alone has `standalone`. */
export function needsInstalling(): boolean {
  const isInBrowser = 'standalone' in navigator && navigator.standalone === false;
  return isInBrowser && navigator.maxTouchPoints > 0 && missingSupport() !== undefined;
}

async function inBrowser(): Promise<PushSubscription | undefined> {
  if (missingSupport()) return undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

async function onServer({ endpoint }: PushSubscription) {
  const { subscriptions } = await api.call('GET /api/push-subscriptions/me');
  return subscriptions.find(({ subscription }) => subscription.endpoint === endpoint);
}

function bodyOf(subscription: PushSubscription) {
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { subscription: { endpoint: subscription.endpoint, keys: { p256dh, auth } } };
}

export async function reattach(): Promise<void> {
  const subscription = await inBrowser();
  if (!subscription || (await onServer(subscription))?.isCurrent) return;
  await api.call('POST /api/push-subscriptions/associate', bodyOf(subscription));
}

/** On means that the browser is subscribed and that the server sends this user's pushes to it. */
export async function isEnabled(me: Me): Promise<boolean> {
  const subscription = await inBrowser();
  if (!subscription) return false;
  if (await onServer(subscription)) return true;
  if (isOwner(me)) await reattach();
  return isOwner(me);
}

/** Call it straight from a press: Safari asks for permission only then. */
export async function enable(me: Me): Promise<Obstacle | undefined> {
  const missing = missingSupport();
  if (missing) return missing;
  if ((await Notification.requestPermission()) !== 'granted') return 'denied';

  const { publicKey } = await api.call('GET /api/push-subscriptions/public-key');
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be someone else's. Ending it leaves their pushes nowhere to arrive.
  await (await pushManager.getSubscription())?.unsubscribe();
  setOwner(undefined);
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  await api.call('POST /api/push-subscriptions/save', bodyOf(subscription));
  setOwner(me);
  return undefined;
}

export async function disable(): Promise<undefined> {
  const subscription = await inBrowser();
  const saved = subscription && (await onServer(subscription));
  if (saved) await api.call('DELETE /api/push-subscriptions/{id}', { id: saved.id });
  setOwner(undefined);
  await subscription?.unsubscribe();
}
