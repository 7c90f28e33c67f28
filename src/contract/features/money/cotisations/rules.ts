import { addMonthsToDay, type Day } from '#contract/days.ts';

export type MemberKind = 'child' | 'nanny';

const monthsCovered: Record<MemberKind, number> = { child: 12, nanny: 1 };

/** Paying early loses nothing, and paying late does not pay for the gap. */
export function renewedUntil(kind: MemberKind, currentEnd: Day | null, today: Day): Day {
  return addMonthsToDay(currentEnd && currentEnd > today ? currentEnd : today, monthsCovered[kind]);
}
