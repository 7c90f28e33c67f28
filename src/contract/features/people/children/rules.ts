import { addMonthsToDay, ageInMonths, daysBetween, type Day } from '#contract/days.ts';

export const sexes = ['masculin', 'feminin'] as const;
export type Sex = (typeof sexes)[number];

/** G1 is 0 to 1 year old, G6 is 5 to 6. */
export const groups = ['G1', 'G2', 'G3', 'G4', 'G5', 'G6'] as const;
export type Group = (typeof groups)[number];

export function groupAt(ageInYears: number): Group {
  return groups[ageInYears] ?? 'G6';
}

/** Places are booked before the birth, so a date up to nine months ahead is taken. */
export function isPlausibleBirth(birthDate: Day, today: Day): boolean {
  return birthDate <= addMonthsToDay(today, 9) && birthDate >= addMonthsToDay(today, -19 * 12);
}

/** Far above any family: it only bounds a request. */
export const maxGuardians = 50;
export const maxParentSuggestions = 12;

type CotisationState = { kind: 'none' | 'expired' | 'upToDate' } | { kind: 'running'; daysLeft: number };

export function cotisationState(paidUntil: Day | null | undefined, today: Day): CotisationState {
  if (!paidUntil) return { kind: 'none' };
  const daysLeft = daysBetween(today, paidUntil);
  if (daysLeft <= 0) return { kind: 'expired' };
  return daysLeft > 365 ? { kind: 'upToDate' } : { kind: 'running', daysLeft };
}

/** Orders children from the youngest, whether their age comes from a birth date or was typed. */
export function ageInDays(child: { birthDate?: Day | null; age?: number | null }, today: Day): number {
  return daysBetween(child.birthDate ?? addMonthsToDay(today, -12 * (child.age ?? 0)), today);
}

export const childStatuses = ['expected', 'enrolled', 'gone'] as const;

/** A child who is not born yet is expected, whatever their entry date. */
export function statusOn(
  child: Record<'birthDate' | 'entryDate' | 'exitDate', Day | null>,
  day: Day,
): (typeof childStatuses)[number] {
  if (child.exitDate && child.exitDate < day) return 'gone';
  return [child.birthDate, child.entryDate].some((start) => start && start > day) ? 'expected' : 'enrolled';
}

export function ageAndGroup(
  child: { birthDate: Day | null; statedAge: number | null; statedGroup: Group | null },
  today: Day,
): { age: number | null; group: Group | null } {
  if (!child.birthDate) return { age: child.statedAge, group: child.statedGroup };
  const age = Math.floor(ageInMonths(child.birthDate, today) / 12);
  return { age, group: groupAt(age) };
}

/** The word for a guardian's answer, or undefined while they have given none. */
export function yesOrNo(answer: boolean | null | undefined): 'yes' | 'no' | undefined {
  if (answer === null || answer === undefined) return undefined;
  return answer ? 'yes' : 'no';
}
