import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { recall, remember } from '#web/lib/storage.ts';

/* A browser's subscription outlives a sign-in, so the device remembers whose it is. */

const ownerKey = 'push_owner';
const checkedKey = 'push_checked_on';

/** The id outlasts a change of address, and the address is the same in their other centres. */
const namesOf = (me: Me) => [me.id, me.email];
const checkOf = (me: Me) => `${me.today} ${me.centerId}`;

export const isOwner = (me: Me) => namesOf(me).some((name) => recall(ownerKey)?.split(' ').includes(name));

export function setOwner(me: Me | undefined): void {
  remember(ownerKey, me ? namesOf(me).join(' ') : '');
  remember(checkedKey, me ? checkOf(me) : '');
}

/** Call it where someone may sign in: a new sign-in has no subscription attached. */
export function expectSignIn(): void {
  remember(checkedKey, '');
}

/** True once a day for the owner, and again after a sign-in. */
export function takeDailyCheck(me: Me): boolean {
  if (!isOwner(me) || recall(checkedKey) === checkOf(me)) return false;
  remember(checkedKey, checkOf(me));
  return true;
}
