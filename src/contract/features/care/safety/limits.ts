export const vaccineStatuses = ['unchecked', 'up_to_date', 'provisional', 'exempt'] as const;

export type VaccineStatus = (typeof vaccineStatuses)[number];

export const provisionalMonths = 3;

export const maxHoursBetween = 168;

/** Counted apart for each guardian and for the centre, so that none of them can fill another's list. */
export const maxContacts = 20;
