import { ageInMonths, type Day } from '#contract/days.ts';
import type { Child } from '#contract/features/children/endpoints.ts';
import { groups, type Group } from '#contract/features/children/rules.ts';
import type fr from './messages/fr.ts';

type Text = typeof fr;

/** A baby's age reads in months, until the second birthday. */
export function ageLabel(text: Text, { birthDate, age }: Pick<Child, 'birthDate' | 'age'>, today: Day) {
  if (!birthDate) {
    if (age === null || age === undefined) return undefined;
    return age === 0 ? text.age.underOne : text.age.years(age);
  }
  if (birthDate > today) return text.age.unborn;
  const months = ageInMonths(birthDate, today);
  if (months === 0) return text.age.newborn;
  return months < 24 ? text.age.months(months) : text.age.years(Math.floor(months / 12));
}

export function groupLabel(text: Text, group: Group): string {
  return text.group(groups.indexOf(group) + 1);
}

export function groupOptions(text: Text) {
  return groups.map((group) => ({ value: group, label: groupLabel(text, group) }));
}

/** A guardian without authority is sent a child's name and planning, and no more. */
export function hasFile(child: Child): boolean {
  return child.guardians !== undefined;
}
