import type { Slot } from '#contract/hours.ts';
import type { Day } from '#contract/days.ts';

export const nannyRoles = ['Nounou_Senior', 'Responsable', 'Stagiaire', 'Remplacante', 'Autre'] as const;
export type NannyRole = (typeof nannyRoles)[number];

export const availabilities = ['Disponible', 'En_congé', 'Maladie'] as const;
export type Availability = (typeof availabilities)[number];

/** The years of experience from which a nanny is no longer a junior. */
export const seniorYears = 3;
export const maxExperience = 70;

/** Category 1, which the 40 % rule counts. */
const firstCategory = ['auxiliaire', 'eje', 'nurse', 'puericultrice', 'psychomotrician', 'iepe'] as const;
export const qualifications = [...firstCategory, 'cap', 'childminder', 'other', 'none'] as const;
export type Qualification = (typeof qualifications)[number];

export function categoryOf(qualification: Qualification | null): 1 | 2 | null {
  if (qualification === null || qualification === 'none') return null;
  return firstCategory.some((it) => it === qualification) ? 1 : 2;
}

export const leaveKinds = ['holiday', 'illness', 'training'] as const;
export type LeaveKind = (typeof leaveKinds)[number];
export const staffLeaveStatuses = ['asked', 'accepted', 'declined'] as const;

export function availabilityDuring(leave: LeaveKind | null | undefined): Availability {
  if (!leave) return 'Disponible';
  return leave === 'illness' ? 'Maladie' : 'En_congé';
}

/** How someone works, from a day until their next terms. */
export interface WorkTerms {
  from: Day;
  weeklyHours: number | null;
  unavailable: Slot[];
}

/** `terms` are in order. */
export const workTermsOn = (terms: readonly WorkTerms[], day: Day) =>
  terms.findLast(({ from }) => from <= day);

/** Each field that is given holds from that day on, whatever was set for later. The other keeps its own dates. */
export function withWorkTerms(
  terms: readonly WorkTerms[],
  from: Day,
  changes: Partial<Omit<WorkTerms, 'from'>>,
): WorkTerms[] {
  const standing = { weeklyHours: null, unavailable: [], ...workTermsOn(terms, from), from };
  const contentOf = (term?: WorkTerms) =>
    term &&
    JSON.stringify([
      term.weeklyHours,
      term.unavailable.map(({ weekday, start, end }) => [weekday, start, end]),
    ]);
  const earlier = terms.filter((term) => term.from < from);
  const later = terms.filter((term) => term.from > from);
  const all = [...earlier, ...[standing, ...later].map((term) => ({ ...term, ...changes }))];
  // Terms that only repeat the ones before are dropped.
  return all.filter((term, index) => contentOf(term) !== contentOf(all[index - 1]));
}
