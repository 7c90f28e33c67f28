import { ageInMonths, type Day } from '#contract/days.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { groups, type Group } from '#contract/features/people/children/rules.ts';
import type fr from './messages/fr.ts';

type Text = typeof fr;

export function ageLabel(text: Text, { birthDate, age }: Pick<Child, 'birthDate' | 'age'>, today: Day) {
  if (!birthDate) return text.age(age ?? null, null);
  if (birthDate > today) return text.unborn;
  const months = ageInMonths(birthDate, today);
  return text.age(Math.floor(months / 12), months);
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
