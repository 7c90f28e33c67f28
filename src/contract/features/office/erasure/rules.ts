export const personKinds = ['child', 'parent', 'nanny'] as const;
export type PersonKind = (typeof personKinds)[number];

export const retentionYears = { min: 1, max: 10, usual: 3 };

/** The least time between a warning to the admins and an erasure by age. */
export const noticeDays = 30;

/** A month older than this that was never invoiced no longer holds an erasure back. */
export const billableMonths = 24;

/** How recent the centre's export must be for the centre to be deleted. */
export const exportFreshHours = 24;
