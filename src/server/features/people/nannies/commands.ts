import { setAvailability } from './leave.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { noWork, refuseOwnWork, reviseWork } from './work.ts';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { createNanny, updateNanny } from '#contract/features/people/nannies/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { reservePlaces } from '#server/access/plan-limits.ts';
import {
  closeIfRoleless,
  provideAccount,
  reviseAccount,
  roleAlreadyHeld,
  type Credentials,
} from '#server/features/identity/index.ts';
import { readDay } from '#server/platform/day-range.ts';
import { only, whenViolated } from '#server/platform/db/sql.ts';
import { found, notFound } from '#server/platform/refusal.ts';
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

export async function addNanny(
  scope: Scope,
  input: Input<typeof createNanny>,
  passwordHash?: string,
): Promise<string> {
  const { password: _password, userId, sectionIds: _sectionIds, availability, ...profile } = input;
  await reservePlaces(scope, 'nannies');
  const accountId = await provideAccount(scope, {
    name: input.name,
    email: input.email,
    passwordHash,
    userId,
  });
  const created = await scope.tx
    .insert(nannies)
    .values({
      ...profile,
      ...reviseWork(scope, noWork, input),
      birthDate: readDay(scope, input.birthDate),
      accountId,
      createdAt: scope.now,
    })
    .returning({ id: nannies.id })
    .catch(whenViolated('nannies_one_per_account', roleAlreadyHeld));
  const { id } = only(created);
  if (availability) await setAvailability(scope, id, availability);
  return id;
}

/** For nannies whose accounts, if they have any, are already made. */
export async function addNannies(
  scope: Scope,
  added: Pick<typeof nannies.$inferSelect, 'id' | 'accountId' | 'name' | 'email' | 'contact'>[],
): Promise<void> {
  await reservePlaces(scope, 'nannies', added.length);
  await scope.tx
    .insert(nannies)
    .values(added.map((nanny) => ({ ...nanny, createdAt: scope.now })))
    .catch(whenViolated('nannies_one_per_account', roleAlreadyHeld));
}

export async function changeNanny(
  caller: Caller,
  input: Input<typeof updateNanny>,
  credentials: Credentials = {},
) {
  const {
    id,
    invite,
    availability,
    sectionIds: _sectionIds,
    newPassword: _new,
    currentPassword: _current,
    ...profile
  } = input;
  const current = found(
    (await caller.tx.select().from(nannies).where(eq(nannies.id, id)).for('no key update'))[0],
  );
  const work = reviseWork(caller, current, input, { hasStarted: true });
  if (!caller.actor.managesPeople) refuseOwnWork(current, work);
  if (availability) await setAvailability(caller, id, availability, { isOwn: !caller.actor.managesPeople });
  await publishToStaff(caller, 'rota');
  const wish = { name: input.name ?? current.name, email: input.email, invite, ...credentials };
  const accountId = await reviseAccount(caller, current, wish);
  await caller.tx
    .update(nannies)
    .set({ ...profile, ...work, birthDate: readDay(caller, input.birthDate), accountId })
    .where(eq(nannies.id, id));
}

export async function setNannyArchived(scope: Scope, id: string, archivedAt: Date | null): Promise<void> {
  if (!archivedAt) await reservePlaces(scope, 'nannies');
  const nanny = only(
    await scope.tx.update(nannies).set({ archivedAt }).where(eq(nannies.id, id)).returning(),
  );
  await closeIfRoleless(scope, nanny.accountId);
}

/** Answers 404 unless all are active, and keeps them from being archived until the transaction ends. */
export async function holdNannies({ tx }: Scope, ids: string[], field: string): Promise<void> {
  const active = and(inArray(nannies.id, ids), isNull(nannies.archivedAt));
  const held = await tx.select({ id: nannies.id }).from(nannies).where(active).for('share');
  if (held.length < new Set(ids).size) throw notFound(field);
}
