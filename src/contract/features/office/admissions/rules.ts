export const liveStatuses = ['received', 'waiting', 'offered'] as const;
export const applicationStatuses = [...liveStatuses, 'accepted', 'declined', 'withdrawn'] as const;
export type ApplicationStatus = (typeof applicationStatuses)[number];

export const isLive = (status: ApplicationStatus) => liveStatuses.some((live) => live === status);

/** Why one is `declined`: by the centre, by the family, for want of an answer to the offer, or because its dates have passed. */
export const declineCauses = ['by_center', 'by_family', 'lapsed', 'expired'] as const;

export const pins = ['pinned', 'excluded'] as const;
export const committeeDecisions = ['place', 'wait', 'refuse'] as const;

export const criteria = ['sibling', 'town', 'singleParent', 'disability', 'month'] as const;
export type Criterion = (typeof criteria)[number];

export const admissionLimits = { children: 4, guardians: 2, questions: 10, live: 1000, countedMonths: 24 };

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
