import { monthOf, type Day, type Month } from '#contract/days.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import type { Group, Sex } from '#contract/features/people/children/rules.ts';

export interface GuardianDraft {
  key: string;
  parentId?: string;
  /** Was a guardian when the form opened. Such a row cannot be typed over, only removed. */
  isLinked?: boolean;
  isArchived?: boolean;
  name: string;
  email: string;
  phone: string;
  authority: boolean;
  suspended: boolean;
  share: string;
}

export interface ChildValues {
  name: string;
  sexe: Sex | '';
  birthDate: string;
  age: string;
  group: Group | '';
  allergies: string;
  nannyIds: string[];
  entryDate: string;
  exitDate: string;
  sectionId: string;
  guardians: GuardianDraft[];
  sharesFrom: Month;
  cancelsNextShares: boolean;
}

let drafts = 0;

export function blankGuardian(share: number): GuardianDraft {
  const key = `new-${++drafts}`;
  return { key, name: '', email: '', phone: '', authority: true, suspended: false, share: String(share) };
}

/** The row on show while a child has no guardian. */
export const firstGuardian = { ...blankGuardian(100), key: 'first' };

export const isBlank = ({ name, email, phone }: GuardianDraft) => `${name}${email}${phone}`.trim() === '';
export const activeOf = (guardians: GuardianDraft[]) => guardians.filter(({ isArchived }) => !isArchived);
export const totalOf = (guardians: GuardianDraft[]) =>
  activeOf(guardians).reduce((total, { share }) => total + Number(share), 0);

export function valuesOf(child: Child | undefined, today: Day): ChildValues {
  const guardians = (child?.guardians ?? []).map((guardian): GuardianDraft => ({
    key: guardian.parentId,
    parentId: guardian.parentId,
    isLinked: true,
    isArchived: guardian.archived,
    name: guardian.name,
    email: guardian.email ?? '',
    phone: guardian.phone ?? '',
    authority: guardian.authority ?? true,
    suspended: guardian.suspended ?? false,
    share: String(guardian.share ?? 0),
  }));
  return {
    name: child?.name ?? '',
    sexe: child?.sexe ?? '',
    birthDate: child?.birthDate ?? '',
    age: String(child?.age ?? ''),
    group: child?.group ?? '',
    allergies: child?.allergies ?? '',
    nannyIds: child?.nannyIds ?? [],
    entryDate: child?.entryDate ?? '',
    exitDate: child?.exitDate ?? '',
    sectionId: '',
    guardians,
    sharesFrom: monthOf(today),
    cancelsNextShares: false,
  };
}

/** Whoever is first takes what the others leave. */
export function madeWhole(guardians: GuardianDraft[]): GuardianDraft[] {
  const [first] = activeOf(guardians);
  const share = String(Math.max(0, Number(first?.share) + 100 - totalOf(guardians)));
  return guardians.map((guardian) => (guardian === first ? { ...guardian, share } : guardian));
}

export function sharedEvenly(guardians: GuardianDraft[]): GuardianDraft[] {
  const share = String(Math.floor(100 / activeOf(guardians).length));
  return madeWhole(guardians.map((guardian) => (guardian.isArchived ? guardian : { ...guardian, share })));
}

export function sharesDiffer(before: ChildValues, after: ChildValues): boolean {
  const payers = ({ guardians }: ChildValues) =>
    activeOf(guardians)
      .filter((guardian) => Number(guardian.share) > 0 && !isBlank(guardian))
      .map(({ key, share }) => `${key} ${Number(share)}`)
      .join();
  return payers(before) !== payers(after);
}

export function fileOf({ name, sexe, birthDate, age, group, allergies }: ChildValues) {
  const ageFields = birthDate ? {} : { age: Number(age), group: group || null };
  return { name, sexe: sexe || undefined, birthDate, allergies, ...ageFields };
}

/** The list names every guardian, but says of each only what was changed. */
export function linksOf(before: ChildValues, after: ChildValues) {
  const statesShares = sharesDiffer(before, after) || after.cancelsNextShares;
  const hadGuardians = before.guardians.length > 0;
  const listed = after.guardians.filter((guardian) => !isBlank(guardian));
  const guardians = listed.map(({ key, parentId, name, email, phone, authority, suspended, share }) => {
    const earlier = before.guardians.find((guardian) => guardian.key === key);
    return {
      ...(parentId ? { parentId } : { name, email, phone }),
      authority: authority === earlier?.authority ? undefined : authority,
      suspended: suspended === earlier?.suspended ? undefined : suspended,
      share: statesShares && (hadGuardians || listed.length > 1) ? Number(share) : undefined,
    };
  });
  return {
    nannyIds: after.nannyIds,
    entryDate: after.entryDate,
    exitDate: after.exitDate,
    sectionId: after.sectionId,
    guardians,
    sharesFrom: statesShares && hadGuardians ? after.sharesFrom : undefined,
  };
}
