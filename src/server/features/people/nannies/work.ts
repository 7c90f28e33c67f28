import { withWorkTerms, workTermsOn } from '#contract/features/people/nannies/rules.ts';
import { refusal } from '#server/platform/refusal.ts';
import { nannies } from './tables.ts';
import { isDeepStrictEqual } from 'node:util';
import { firstDay } from '#contract/days.ts';
import { createNanny } from '#contract/features/people/nannies/endpoints.ts';
import { checkedWeek } from '#server/platform/hours.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';

type Row = typeof nannies.$inferSelect;
type Work = Pick<Row, 'qualification' | 'countsWithChildren' | 'workTerms'>;
type Given = Pick<
  Input<typeof createNanny>,
  'qualification' | 'countsWithChildren' | 'weeklyHours' | 'unavailable' | 'termsFrom'
>;

export const noWork: Work = { qualification: null, countsWithChildren: true, workTerms: [] };

/** What is sent back as it stands today changes nothing, so that it cannot undo what was set for later. */
export function reviseWork({ today }: Scope, current: Work, given: Given, { hasStarted = false } = {}): Work {
  const {
    qualification = current.qualification,
    countsWithChildren = current.countsWithChildren,
    termsFrom,
  } = given;
  const standing = workTermsOn(current.workTerms, today) ?? { weeklyHours: null, unavailable: [] };
  const unavailable = given.unavailable && checkedWeek(given.unavailable, 'unavailable');
  let { workTerms } = current;
  if (given.weeklyHours !== undefined && (termsFrom || given.weeklyHours !== standing.weeklyHours)) {
    const isFirst = workTerms.every(({ weeklyHours }) => weeklyHours === null);
    const from = termsFrom ?? (isFirst ? (workTerms[0]?.from ?? firstDay) : today);
    workTerms = withWorkTerms(workTerms, from, { weeklyHours: given.weeklyHours });
  }
  if (unavailable && (termsFrom || !isDeepStrictEqual(unavailable, standing.unavailable))) {
    const from = termsFrom ?? (current.workTerms.length === 0 ? firstDay : today);
    workTerms = withWorkTerms(workTerms, from, { unavailable });
  }
  // Nobody works before their first terms, so a nanny who was already here gets blank ones for her past.
  if (hasStarted && current.workTerms.length === 0 && workTerms[0] && workTerms[0].from > firstDay)
    workTerms = [{ from: firstDay, weeklyHours: null, unavailable: [] }, ...workTerms];
  return { qualification, countsWithChildren, workTerms };
}

/** Her own terms are the director's to set. */
export function refuseOwnWork(current: Work, wanted: Work): void {
  const field = (['qualification', 'countsWithChildren', 'workTerms'] as const).find(
    (key) => !isDeepStrictEqual(current[key], wanted[key]),
  );
  if (field)
    throw refusal(403, 'admins_only_field', {
      fr: 'Seul un administrateur peut changer une qualification ou des heures de travail.',
      en: 'Only an admin can change a qualification or working hours.',
      field: field === 'workTerms' ? 'weeklyHours' : field,
    });
}
