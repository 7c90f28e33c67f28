import { actingAs } from '#server/access/acting.ts';
import { forbidden } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Caller } from '#server/access/actor.ts';

/** For a contract that is sent outside a request, in an admin's name. */
export async function callerOf(scope: Scope, accountId: string): Promise<Caller> {
  const caller = await actingAs(scope, accountId);
  if (!caller.actor.managesMoney) throw forbidden();
  return caller;
}
