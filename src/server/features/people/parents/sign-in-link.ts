import { eq } from 'drizzle-orm';
import type { Scope } from '#server/platform/scope.ts';
import { parents } from './tables.ts';

/** Before an account is deleted, its parent's record, archived or not, takes its e-mail address back. */
export function detachParentSignIn({ tx }: Scope, { id, email }: { id: string; email: string }) {
  return tx
    .update(parents)
    .set({ accountId: null, email })
    .where(eq(parents.accountId, id))
    .returning({ id: parents.id });
}
