import { and, eq, isNull } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { createChild, GuardianInput, updateChild } from '#contract/features/children/endpoints.ts';
import { isPlausibleBirth } from '#contract/features/children/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { reservePlaces } from '#server/access/plan-limits.ts';
import { payCotisation } from '#server/features/cotisations/commands.ts';
import { readDay } from '#server/platform/day-range.ts';
import { hasChanges, only } from '#server/platform/db/sql.ts';
import { publishChange } from '#server/platform/live/changes.ts';
import { found, invalid } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { reviseGuardians } from './guardians.ts';
import { adminsOnlyField, birthDateOutOfRange, neededWithoutBirthDate } from './messages.ts';
import { linkNannies } from './nanny-links.ts';
import { describeChild } from './queries.ts';
import { children } from './tables.ts';

type Change = Input<typeof updateChild>;
type NewChild = Partial<Input<typeof createChild>> & { name: string };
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

async function applyAdminFields(scope: Scope, id: string, input: Partial<Change>): Promise<void> {
  await reviseGuardians(scope, id, input);
  if (input.nannyIds) await linkNannies(scope, id, input.nannyIds);
  if (input.payCotisation) await payCotisation(scope, 'child', id, input.amount ?? input.cotisationAmount);
}

/** A nanny may send a child back as she received it, but change nothing that is an admin's. */
async function refuseAdminFields(caller: Caller, input: Change): Promise<void> {
  const seen = await describeChild(caller, input.id);
  const sameSet = (a: unknown[], b: unknown[] = []) =>
    a.length === b.length && a.every((item) => b.includes(item));
  const changes = {
    payCotisation: input.payCotisation,
    nannyIds: input.nannyIds && !sameSet(input.nannyIds, seen.nannyIds),
    guardians:
      input.guardians &&
      (!sameSet(
        input.guardians.map(({ parentId }) => parentId),
        seen.guardians?.map(({ parentId }) => parentId),
      ) ||
        input.guardians.some((sent) => {
          const held = seen.guardians?.find(({ parentId }) => parentId === sent.parentId);
          return (['authority', 'share', 'suspended'] as const).some(
            (key) => sent[key] !== undefined && sent[key] !== held?.[key],
          );
        })),
    ...Object.fromEntries(
      (['parentId', 'parentName', 'parentMail'] as const).map((key) => [
        key,
        input[key] && input[key] !== seen[key],
      ]),
    ),
  };
  const [field] = Object.entries(changes).find(([, isChanged]) => isChanged) ?? [];
  if (field) throw adminsOnlyField(field);
}

export async function addChild(scope: Scope, input: NewChild): Promise<string> {
  const values = { ...columnsOf(scope, input), name: input.name, createdAt: scope.now };
  refuseImplausibleBirth(values.birthDate, scope.today);
  await reservePlaces(scope, 'children');
  const child = only(await scope.tx.insert(children).values(values).returning());
  refuseUnknownAge(child);
  await applyAdminFields(scope, child.id, input);
  return child.id;
}

export async function changeChild(caller: Caller, input: Change): Promise<void> {
  const { tx, actor, today } = caller;
  const thisChild = eq(children.id, input.id);
  const current = only(await tx.select().from(children).where(thisChild).for('no key update'));

  const columns = columnsOf(caller, input);
  if (columns.birthDate !== current.birthDate) refuseImplausibleBirth(columns.birthDate, today);
  if (hasChanges(columns))
    refuseUnknownAge(only(await tx.update(children).set(columns).where(thisChild).returning()));
  await (actor.isAdmin ? applyAdminFields(caller, input.id, input) : refuseAdminFields(caller, input));
  await publishChange(caller);
}

export async function setAllergies({ tx }: Scope, id: string, allergies: string | null): Promise<void> {
  await tx.update(children).set({ allergies }).where(eq(children.id, id));
}

/** Whether a change only records allergies, or takes a right away from a guardian or a nanny. */
export async function onlyProtects(
  caller: Caller,
  { id, was: _was, allergies: _allergies, guardians = [], nannyIds = [], ...rest }: Change,
) {
  const child = await describeChild(caller, id);
  const grantsNothing = ({ parentId, suspended, authority, share }: GuardianInput) => {
    const held = child.guardians?.find((guardian) => guardian.parentId === parentId);
    const regains = (suspended === false && held?.suspended) || (authority && !held?.authority);
    return held !== undefined && !regains && (share ?? held.share) === held.share;
  };
  return (
    !hasChanges(rest) &&
    guardians.every(grantsNothing) &&
    nannyIds.every((nanny) => child.nannyIds.includes(nanny))
  );
}

export async function setChildArchived(scope: Scope, id: string, archivedAt: Date | null): Promise<void> {
  if (!archivedAt) await reservePlaces(scope, 'children');
  await scope.tx.update(children).set({ archivedAt }).where(eq(children.id, id));
}

/** Answers 404 unless the child is active, and keeps it from being archived until the transaction ends. */
export async function holdChild({ tx }: Scope, id: string, field: string): Promise<void> {
  const active = and(eq(children.id, id), isNull(children.archivedAt));
  found((await tx.select({ id: children.id }).from(children).where(active).for('share'))[0], field);
}
