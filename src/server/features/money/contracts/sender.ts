import { rightsOf } from '#server/access/rights.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import { eq } from 'drizzle-orm';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Caller } from '#server/access/actor.ts';

/** For a contract that is sent outside a request, in an admin's name. */
export async function callerOf(scope: Scope, accountId: string): Promise<Caller> {
  const account = found((await scope.tx.select().from(accounts).where(eq(accounts.id, accountId)))[0]);
  const actor = { ...account, ...rightsOf(account), accountId, sessionId: '', nannyId: null, parentId: null };
  if (!actor.managesMoney) throw forbidden();
  return { ...scope, actor, language: account.language };
}
