import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { expectSignIn, takeDailyCheck } from './owner.ts';

/** Attaches the subscription again, for its owner alone: after a sign-in, and otherwise once a day. */
export function resumePush(me: Me): void {
  if (!takeDailyCheck(me)) return;
  import('./subscription.ts').then(({ reattach }) => reattach()).catch(expectSignIn);
}
