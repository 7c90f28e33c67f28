import { and, eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/care/safety/endpoints.ts';
import { maxContacts } from '#contract/features/care/safety/limits.ts';
import { isSameName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { loadGuardians, setAllergies, suspendGuardians } from '#server/features/people/index.ts';
import { hasChanges, only, takeTurn } from '#server/platform/db/sql.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import {
  contactWithoutPurpose,
  inOwnNameOnly,
  inTheFuture,
  listFull,
  notAGuardian,
  phoneNeeded,
} from './messages.ts';
import { describeSheet } from './queries.ts';
import { vaccinesAfter } from './rules.ts';
import { barredPersons, childContacts, healthRecords } from './tables.ts';

/** Starts every change. Only the staff's screens hear of it: a family must not learn even when a bar is set. */
async function takeSheet(scope: Scope, childId: string): Promise<void> {
  await takeTurn(scope.tx, `safety sheet ${childId}`);
  await publishToStaff(scope, 'safety', childId);
}

export async function changeHealth(
  scope: Scope,
  { id: childId, allergies, ...change }: Input<typeof api.updateHealth>,
) {
  const { tx, today } = scope;
  if (change.vaccineCheckedOn && change.vaccineCheckedOn > today) throw inTheFuture('vaccineCheckedOn');
  await takeSheet(scope, childId);
  if (allergies !== undefined) await setAllergies(scope, childId, allergies);
  const isHers = eq(healthRecords.childId, childId);
  await tx.insert(healthRecords).values({ childId }).onConflictDoNothing();
  const before = only(await tx.select().from(healthRecords).where(isHers));
  const withoutPlan = change.carePlan === null && { carePlanUntil: null };
  await tx
    .update(healthRecords)
    .set({ ...change, ...withoutPlan, ...vaccinesAfter(before, change, today) })
    .where(isHers);
}

function checkContact({ phone, isEmergency, mayCollect }: typeof childContacts.$inferSelect): void {
  if (!isEmergency && !mayCollect) throw contactWithoutPurpose();
  if (isEmergency && !phone) throw phoneNeeded();
}

export async function insertContact(
  { tx, now }: Scope,
  { id: childId, isEmergency = false, mayCollect = false, ...person }: Input<typeof api.addContact>,
): Promise<string> {
  const contact = only(
    await tx
      .insert(childContacts)
      .values({ ...person, childId, isEmergency, mayCollect, createdAt: now })
      .returning(),
  );
  checkContact(contact);
  return contact.id;
}

/** A contact that the caller's own sheet does not show is not theirs to change. */
export async function describeContact(
  caller: Caller,
  childId: string,
  contactId: string,
): Promise<api.Contact> {
  return found((await describeSheet(caller, childId)).contacts.find(({ id }) => id === contactId));
}

export async function addContact(caller: Caller, input: Input<typeof api.addContact>): Promise<api.Contact> {
  await takeSheet(caller, input.id);
  const { guardians, contacts, barred, can } = await describeSheet(caller, input.id);
  const own = can.sign ? caller.actor.parentId : null;
  const isFamily = barred === null;
  const parentId = isFamily || input.parentId === undefined ? (input.parentId ?? own) : input.parentId;
  if (isFamily && parentId !== own) throw inOwnNameOnly();
  if (
    parentId &&
    !guardians.some(({ id, authority, suspended }) => id === parentId && authority && !suspended)
  )
    throw notAGuardian();
  if (contacts.filter((contact) => contact.parentId === parentId).length >= maxContacts) throw listFull();
  return describeContact(caller, input.id, await insertContact(caller, { ...input, parentId }));
}

export async function changeContact(
  caller: Caller,
  { id, contactId, ...change }: Input<typeof api.updateContact>,
) {
  await takeSheet(caller, id);
  const contact = await describeContact(caller, id, contactId);
  if (!hasChanges(change)) return contact;
  const [changed] = await caller.tx
    .update(childContacts)
    .set(change)
    .where(eq(childContacts.id, contactId))
    .returning();
  checkContact(found(changed));
  return describeContact(caller, id, contactId);
}

export async function removeContact(caller: Caller, { id, contactId }: Input<typeof api.removeContact>) {
  await takeSheet(caller, id);
  await describeContact(caller, id, contactId);
  await caller.tx.delete(childContacts).where(eq(childContacts.id, contactId));
}

export async function barPerson(
  scope: Scope,
  { id: childId, suspendedIds, ...person }: Input<typeof api.barPerson>,
) {
  await takeSheet(scope, childId);
  const namesakes = (await loadGuardians(scope, childId)).filter(({ name }) => isSameName(name, person.name));
  await suspendGuardians(scope, childId, suspendedIds ?? namesakes.map(({ parentId }) => parentId));
  if ((await scope.tx.$count(barredPersons, eq(barredPersons.childId, childId))) >= maxContacts)
    throw listFull();
  return only(
    await scope.tx
      .insert(barredPersons)
      .values({ ...person, childId })
      .returning(),
  );
}

export async function liftBar(scope: Scope, { id, personId }: Input<typeof api.liftBar>): Promise<void> {
  await takeSheet(scope, id);
  const isThatOne = and(eq(barredPersons.childId, id), eq(barredPersons.id, personId));
  found((await scope.tx.delete(barredPersons).where(isThatOne).returning())[0]);
}
