import { isCloseName, isSameName } from '#contract/names.ts';
import type { Contact, SafetySheet, Treatment } from './endpoints.ts';

export const safetyPath = (childId: string) => `/children/${childId}/safety`;

/** The barred person who has the collector's name, or else one whose name is close to it. */
export function barredLike(barred: readonly { name: string }[] | null, collector: string) {
  const same = barred?.find(({ name }) => isSameName(name, collector));
  const match = same ?? barred?.find(({ name }) => isCloseName(name, collector));
  return match && { name: match.name, isSame: match === same };
}

/** Whom the child may be handed to: guardians first. Being named as a contact undoes no bar and no suspension. */
export function collectorsOf({ guardians, contacts }: SafetySheet): { id: string; name: string }[] {
  const isSuspended = (contact: Contact) =>
    guardians.some(({ name, suspended }) => suspended && isSameName(name, contact.name));
  return [...guardians, ...contacts.filter((contact) => !isSuspended(contact))]
    .filter((person) => person.mayCollect && !person.isBarred)
    .map(({ id, name }) => ({ id, name }));
}

/** Guardians whom staff may know by sight, yet who are suspended or have no authority. The barred are listed apart. */
export function guardiansToRefer(sheet: SafetySheet): { id: string; name: string }[] {
  const isNamedAsCollector = (name: string) =>
    collectorsOf(sheet).some((other) => isSameName(other.name, name));
  return sheet.guardians.filter(
    ({ name, mayCollect, suspended, isBarred }) =>
      !mayCollect && !isBarred && (suspended || !isNamedAsCollector(name)),
  );
}

/** The least time between two doses of a medicine whose authorisation sets none. */
const usualGapHours = 1;

type Spaced = Pick<Treatment, 'hoursBetween'>;

/** The hours needed between two doses. Each guardian may have signed for the medicine, and the stricter counts. */
export const gapBetween = (one: Spaced, other: Spaced) =>
  Math.max(one.hoursBetween ?? usualGapHours, other.hoursBetween ?? usualGapHours);

/** The instant before which another dose would come too soon. */
export function nextDoseAt({ lastDose, hoursBetween }: Pick<Treatment, 'lastDose' | 'hoursBetween'>) {
  return lastDose && new Date(Date.parse(lastDose.at) + gapBetween(lastDose, { hoursBetween }) * 3_600_000);
}
