import { and, eq, isNull } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { createChild, updateChild } from '#contract/features/people/children/endpoints.ts';
import { isPlausibleBirth } from '#contract/features/people/children/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { reservePlaces } from '#server/access/plan-limits.ts';
import { readDay } from '#server/platform/day-range.ts';
import { hasChanges, only } from '#server/platform/db/sql.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { found, invalid } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { reviseGuardians, type DropCheck } from './guardians.ts';
import { birthDateOutOfRange, neededWithoutBirthDate } from './messages.ts';
import { linkNannies } from './nanny-links.ts';
import { children } from './tables.ts';

export type Change = Input<typeof updateChild>;
export type NewChild = Partial<Input<typeof createChild>> & { name: string };
type Age = Pick<typeof children.$inferSelect, 'birthDate' | 'statedAge' | 'statedGroup'>;

function columnsOf(scope: Scope, { name, sexe, birthDate, age, group, allergies }: Partial<Change>) {
  return { name, sexe, birthDate: readDay(scope, birthDate), statedAge: age, statedGroup: group, allergies };
}

export function refuseImplausibleBirth(birthDate: Day | null | undefined, today: Day): void {
  if (birthDate && !isPlausibleBirth(birthDate, today)) throw invalid({ birthDate: birthDateOutOfRange });
}

export function refuseUnknownAge({ birthDate, statedAge, statedGroup }: Age): void {
  if (birthDate || (statedAge !== null && statedGroup !== null)) return;
  throw invalid({
    ...(statedAge === null && { age: neededWithoutBirthDate }),
    ...(statedGroup === null && { group: neededWithoutBirthDate }),
  });
}

/** Sets a child's guardians and nannies. */
export async function linkAdults(
  scope: Scope,
  id: string,
  input: Partial<Change>,
  checkDropped?: DropCheck,
): Promise<void> {
  await reviseGuardians(scope, id, input, checkDropped);
  if (input.nannyIds) await linkNannies(scope, id, input.nannyIds);
}

export async function addChild(scope: Scope, input: NewChild): Promise<string> {
  const values = { ...columnsOf(scope, input), name: input.name, createdAt: scope.now };
  refuseImplausibleBirth(values.birthDate, scope.today);
  await reservePlaces(scope, 'children');
  const child = only(await scope.tx.insert(children).values(values).returning());
  refuseUnknownAge(child);
  await linkAdults(scope, child.id, input);
  await publishToStaff(scope, 'children');
  return child.id;
}

export async function changeChild(caller: Caller, input: Change): Promise<void> {
  const { tx, today } = caller;
  const thisChild = eq(children.id, input.id);
  const current = only(await tx.select().from(children).where(thisChild).for('no key update'));

  const columns = columnsOf(caller, input);
  if (columns.birthDate !== current.birthDate) refuseImplausibleBirth(columns.birthDate, today);
  if (hasChanges(columns))
    refuseUnknownAge(only(await tx.update(children).set(columns).where(thisChild).returning()));

  await publishToStaff(caller, 'children');
}

export async function setAllergies({ tx }: Scope, id: string, allergies: string | null): Promise<void> {
  await tx.update(children).set({ allergies }).where(eq(children.id, id));
}

export async function setChildArchived(scope: Scope, id: string, archivedAt: Date | null): Promise<void> {
  if (!archivedAt) await reservePlaces(scope, 'children');
  // A child who is restored would otherwise leave again at once.
  const exitDate = archivedAt ? undefined : null;
  await scope.tx.update(children).set({ archivedAt, exitDate }).where(eq(children.id, id));
  await publishToStaff(scope, 'children');
}

/** Answers 404 unless the child is active, and keeps it from being archived until the transaction ends. */
export async function holdChild({ tx }: Scope, id: string, field: string): Promise<void> {
  const active = and(eq(children.id, id), isNull(children.archivedAt));
  found((await tx.select({ id: children.id }).from(children).where(active).for('share'))[0], field);
}
