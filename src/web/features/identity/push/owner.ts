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

/** True once a day for the owner, and again after a sign-in. */
export function takeDailyCheck(me: Me): boolean {
  if (!isOwner(me) || recall(checkedKey) === me.today) return false;
  remember(checkedKey, me.today);
  return true;
}
