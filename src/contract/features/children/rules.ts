export const sexes = ['masculin', 'feminin'] as const;
export type Sex = (typeof sexes)[number];

/** G1 is 0 to 1 year old, G6 is 5 to 6. */
export const groups = ['G1', 'G2', 'G3', 'G4', 'G5', 'G6'] as const;
export type Group = (typeof groups)[number];

export function groupAt(ageInYears: number): Group {
  return groups[ageInYears] ?? 'G6';
}
