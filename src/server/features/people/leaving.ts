import { unlinkNanny } from '#server/features/people/children/nanny-links.ts';
import { detachNannySignIn } from '#server/features/people/nannies/commands.ts';
import { detachParentSignIn } from '#server/features/people/parents/commands.ts';
import { leaveSections } from '#server/features/people/sections/commands.ts';
import type { Scope } from '#server/platform/scope.ts';

/** Passes a departing nanny's children and sections to her replacement, if she has one. */
export async function handOverFrom(
  scope: Scope,
  nannyId: string,
  replacementId: string | undefined,
): Promise<void> {
  await unlinkNanny(scope, nannyId, replacementId);
  await leaveSections(scope, nannyId, replacementId);
}

/** Parts an account from its records as a parent and as a nanny, and gives those records. */
export async function detachSignIn(scope: Scope, account: { id: string; email: string }) {
  return [...(await detachParentSignIn(scope, account)), ...(await detachNannySignIn(scope, account))];
}
