import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { recall, remember } from '#web/lib/storage.ts';

/* A browser's subscription outlives a sign-in, so the device remembers whose it is. */

const ownerKey = 'push_owner';
const checkedKey = 'push_checked_on';

export const isOwner = (me: Me) => recall(ownerKey) === me.id;

export function setOwner(me: Me | undefined): void {
  remember(ownerKey, me?.id ?? '');
  remember(checkedKey, me?.today ?? '');
}

/** Call it where someone may sign in: a new sign-in has no subscription attached. */
export function expectSignIn(): void {
  remember(checkedKey, '');
}

/** Attaches the subscription again, for its owner alone: after a sign-in, and otherwise once a day. */
export function resumePush(me: Me): void {
  if (!isOwner(me) || recall(checkedKey) === me.today) return;
  remember(checkedKey, me.today);
  import('./subscription.ts').then(({ reattach }) => reattach()).catch(expectSignIn);
}
