import { fold } from '#contract/names.ts';
import type { Contact, SafetySheet, Treatment } from './endpoints.ts';

export const vaccineStatuses = ['unchecked', 'up_to_date', 'provisional', 'exempt'] as const;
export type VaccineStatus = (typeof vaccineStatuses)[number];

export const provisionalMonths = 3;
/** For each guardian, and for the centre: so that one of them cannot use up the room of another. */
export const maxContacts = 20;

export const safetyPath = (childId: string) => `/children/${childId}/safety`;

/** Whatever the accents, the case, the hyphens or the order of the words. */
export function isSameName(a: string, b: string): boolean {
  const key = (name: string) =>
    fold(name)
      .split(/[\s'-]+/)
      .filter(Boolean)
      .toSorted()
      .join(' ');
  return key(a) === key(b);
}

/** Whom the child may be handed to: guardians first. Being named as a contact undoes no bar and no suspension. */
export function collectorsOf({ guardians, contacts }: SafetySheet): { id: string; name: string }[] {
  const isSuspended = (contact: Contact) =>
    guardians.some(({ name, suspended }) => suspended && isSameName(name, contact.name));
  return [...guardians, ...contacts.filter((contact) => !isSuspended(contact))]
    .filter((person) => person.mayCollect && !person.isBarred)
    .map(({ id, name }) => ({ id, name }));
}

/** Guardians whom staff may know by sight, yet who are suspended or have no authority. A bar is told apart. */
export function guardiansToRefer(sheet: SafetySheet): { id: string; name: string }[] {
  const isNamedAsCollector = (name: string) =>
    collectorsOf(sheet).some((other) => isSameName(other.name, name));
  return sheet.guardians.filter(
    ({ name, mayCollect, suspended, isBarred }) =>
      !mayCollect && !isBarred && (suspended || !isNamedAsCollector(name)),
  );
}

/** The instant before which another dose would come too soon, when the prescription sets a gap. */
export function nextDoseAt({ lastDose, hoursBetween }: Pick<Treatment, 'lastDose' | 'hoursBetween'>) {
  return lastDose && hoursBetween ? new Date(Date.parse(lastDose.at) + hoursBetween * 3_600_000) : null;
}
