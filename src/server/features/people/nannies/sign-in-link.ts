import { eq } from 'drizzle-orm';
import type { Scope } from '#server/platform/scope.ts';
import { nannies } from './tables.ts';

/** Before an account is deleted, its nanny's record, archived or not, takes its e-mail address back. */
export function detachNannySignIn({ tx }: Scope, { id, email }: { id: string; email: string }) {
  return tx
    .update(nannies)
    .set({ accountId: null, email })
    .where(eq(nannies.accountId, id))
    .returning({ id: nannies.id });
}
