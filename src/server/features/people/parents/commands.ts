import { and, eq, inArray, isNull, ne } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { createParent, updateParent } from '#contract/features/people/parents/endpoints.ts';
import { joinName, splitName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import {
  closeIfRoleless,
  emailTaken,
  provideAccount,
  reviseAccount,
  roleAlreadyHeld,
  type Credentials,
} from '#server/features/identity/index.ts';
import { readDay } from '#server/platform/day-range.ts';
import { only, whenViolated } from '#server/platform/db/sql.ts';
import { found, invalid, notFound, requiredField } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { hasEmail, loadParents } from './queries.ts';
import { parents } from './tables.ts';

/** Before an account is deleted, its parent's record, archived or not, takes its e-mail address back. */
export function detachParentSignIn({ tx }: Scope, { id, email }: { id: string; email: string }) {
  return tx
    .update(parents)
    .set({ accountId: null, email })
    .where(eq(parents.accountId, id))
    .returning({ id: parents.id });
}

type NewParent = Input<typeof createParent>;
type Names = { firstName: string; lastName: string };

/** `name` counts only when the two parts are left out and it says something new. */
function namesFrom({ name, firstName, lastName }: NewParent, current?: Names): Names {
  const isNewName = name !== undefined && name !== (current && joinName(current));
  const editsParts = current !== undefined && (firstName !== undefined || lastName !== undefined);
  const kept = isNewName && !editsParts ? splitName(name) : current;
  const first = firstName ?? kept?.firstName;
  if (first === undefined) throw invalid({ name: requiredField, firstName: requiredField });
  return { firstName: first, lastName: lastName === undefined ? (kept?.lastName ?? '') : (lastName ?? '') };
}

/** An address finds one parent in a centre, whether or not it signs in. */
async function refuseSharedEmail(
  { tx }: Scope,
  email: string | null | undefined,
  ownId?: string,
): Promise<void> {
  if (!email) return;
  const others = await loadParents(tx, and(hasEmail(email), ownId ? ne(parents.id, ownId) : undefined));
  if (others.length > 0) throw emailTaken();
}

export async function addParent(scope: Scope, input: NewParent, passwordHash?: string): Promise<string> {
  const { name: _name, password: _password, userId, ...profile } = input;
  const names = namesFrom(input);
  if (!userId) await refuseSharedEmail(scope, input.email);
  const accountId = await provideAccount(scope, {
    name: joinName(names),
    email: input.email,
    passwordHash,
    userId,
  });
  const created = await scope.tx
    .insert(parents)
    .values({
      ...profile,
      birthDate: readDay(scope, input.birthDate),
      ...names,
      accountId,
      createdAt: scope.now,
    })
    .returning({ id: parents.id })
    .catch(whenViolated('parents_one_per_account', roleAlreadyHeld));
  const { id } = only(created);
  // An existing account brings its own address, which a parent with no sign-in may already have.
  if (userId) await refuseSharedEmail(scope, only(await loadParents(scope.tx, eq(parents.id, id))).email, id);
  return id;
}

/** For parents whose accounts, if they have any, are already made, and whose addresses no other parent has. */
export async function addParents(
  { tx, now }: Scope,
  added: Omit<typeof parents.$inferInsert, 'createdAt'>[],
): Promise<void> {
  await tx
    .insert(parents)
    .values(added.map((parent) => ({ ...parent, createdAt: now })))
    .catch(whenViolated('parents_one_per_account', roleAlreadyHeld));
}

/** Answers 404 unless all are active, and keeps them from being archived until the transaction ends. */
export async function holdParents({ tx }: Scope, ids: string[], field: string): Promise<void> {
  const active = and(inArray(parents.id, ids), isNull(parents.archivedAt));
  const held = await tx.select({ id: parents.id }).from(parents).where(active).for('share');
  if (held.length < new Set(ids).size) throw notFound(field);
}

export async function changeParent(
  caller: Caller,
  input: Input<typeof updateParent>,
  credentials: Credentials = {},
) {
  const { id, invite, name: _name, newPassword: _new, currentPassword: _current, ...profile } = input;
  const current = found(
    (await caller.tx.select().from(parents).where(eq(parents.id, id)).for('no key update'))[0],
  );
  const names = namesFrom(input, current);
  await refuseSharedEmail(caller, input.email, id);
  const accountId = await reviseAccount(caller, current, {
    name: joinName(names),
    email: input.email,
    invite,
    ...credentials,
  });
  await caller.tx
    .update(parents)
    .set({ ...profile, birthDate: readDay(caller, input.birthDate), ...names, accountId })
    .where(eq(parents.id, id));
}

export async function setParentArchived(scope: Scope, id: string, archivedAt: Date | null): Promise<void> {
  const parent = only(
    await scope.tx.update(parents).set({ archivedAt }).where(eq(parents.id, id)).returning(),
  );
  await closeIfRoleless(scope, parent.accountId);
}

/** Call it when parents stop being a child's guardians. */
export async function noteUnlinked({ tx, now }: Scope, ids: string[]): Promise<void> {
  await tx.update(parents).set({ unlinkedAt: now }).where(inArray(parents.id, ids));
}
