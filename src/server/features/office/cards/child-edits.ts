import type { GuardianInput } from '#contract/features/people/children/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { payCotisation, refuseContractHolders } from '#server/features/money/index.ts';
import { reviseStay } from '#server/features/office/archive/stay.ts';
import {
  addChild,
  changeChild,
  linkAdults,
  type Change,
  type NewChild,
} from '#server/features/people/index.ts';
import { hasChanges } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { describeChild } from './child-cards.ts';
import { adminsOnlyField } from './messages.ts';

/** A nanny may send a child back as she received it, but change nothing that is an admin's. */
async function refuseAdminFields(caller: Caller, input: Change): Promise<void> {
  const seen = await describeChild(caller, input.id);
  const sameSet = (a: unknown[], b: unknown[] = []) =>
    a.length === b.length && a.every((item) => b.includes(item));
  const changes = {
    payCotisation: input.payCotisation,
    entryDate: input.entryDate !== undefined && input.entryDate !== (seen.entryDate ?? null),
    exitDate: input.exitDate !== undefined && input.exitDate !== (seen.exitDate ?? null),
    sectionId: input.sectionId && input.sectionId !== seen.section?.id,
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

async function payIfAsked(scope: Scope, id: string, input: Partial<Change>): Promise<void> {
  if (input.payCotisation) await payCotisation(scope, 'child', id, input.amount ?? input.cotisationAmount);
}

export async function createChildCard(scope: Scope, input: NewChild): Promise<string> {
  const id = await addChild(scope, input);
  await reviseStay(scope, id, input);
  await payIfAsked(scope, id, input);
  return id;
}

export async function changeChildCard(caller: Caller, input: Change): Promise<void> {
  await changeChild(caller, input);
  if (!caller.actor.managesPeople) return refuseAdminFields(caller, input);
  await linkAdults(caller, input.id, input, (dropped) => refuseContractHolders(caller, dropped, input.id));
  await payIfAsked(caller, input.id, input);
  await reviseStay(caller, input.id, input);
}
