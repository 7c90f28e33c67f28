import {
  addDays,
  addMonths,
  addMonthsToDay,
  firstDayOf,
  monthOf,
  toMonth,
  yearOf,
  type Day,
} from '#contract/days.ts';

/** A request that is still to be offered a place. */
export const pendingStatuses = ['received', 'waiting'] as const;
export const liveStatuses = [...pendingStatuses, 'offered'] as const;
export const applicationStatuses = [...liveStatuses, 'accepted', 'declined', 'withdrawn'] as const;
export type ApplicationStatus = (typeof applicationStatuses)[number];

export const isPending = (status: ApplicationStatus) => pendingStatuses.some((pending) => pending === status);
export const isLive = (status: ApplicationStatus) => liveStatuses.some((live) => live === status);

/** Why a request is `declined`: by the centre, by the family, for want of an answer to the offer, or because its dates have passed. */
export const declineCauses = ['by_center', 'by_family', 'lapsed', 'expired'] as const;

export const pins = ['pinned', 'excluded'] as const;
export const committeeDecisions = ['place', 'wait', 'refuse'] as const;

export const criteria = ['sibling', 'town', 'singleParent', 'disability', 'month'] as const;
export type Criterion = (typeof criteria)[number];

export const admissionLimits = {
  children: 4,
  guardians: 2,
  questions: 10,
  live: 1000,
  countedMonths: 24,
  monthsAhead: 36,
};

export const admissionsPath = '/admissions';

export const usualPoints: Record<Criterion, number> = {
  sibling: 20,
  town: 20,
  singleParent: 20,
  disability: 40,
  month: 1,
};

/** How many times each criterion is met: once or not at all, but for the months of waiting. */
export function explainScore(points: Record<Criterion, number>, met: Record<Criterion, number | boolean>) {
  return criteria
    .map((criterion) => ({
      criterion,
      count: Number(met[criterion]),
      points: Number(met[criterion]) * points[criterion],
    }))
    .filter((line) => line.points > 0);
}

/** Each band that a score reaches is one level up. */
export const levelOf = (score: number, bands: readonly number[]) =>
  bands.filter((least) => score >= least).length;

export const lastDayOfYearFrom = (from: Day) => addDays(addMonthsToDay(from, 12), -1);

/** An offer starts on the day that was asked for, or today if that has passed. It ends with the request, or after a year. */
export function usualOfferPeriod(asked: { from: Day; until: Day }, today: Day, start?: Day) {
  const from = start ?? (asked.from > today ? asked.from : today);
  const yearsEnd = lastDayOfYearFrom(from);
  return { from, until: asked.until < yearsEnd ? asked.until : yearsEnd };
}

/** The school year that starts next September. */
export function nextSchoolYear(today: Day): { from: Day; until: Day } {
  const year = yearOf(addMonths(monthOf(today), 4));
  const from = firstDayOf(toMonth(year, 9));
  return { from, until: lastDayOfYearFrom(from) };
}
