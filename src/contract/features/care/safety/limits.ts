export const vaccineStatuses = ['unchecked', 'up_to_date', 'provisional', 'exempt'] as const;

export type VaccineStatus = (typeof vaccineStatuses)[number];

export const provisionalMonths = 3;

export const maxHoursBetween = 168;

/** For each guardian, and for the centre: so that one of them cannot use up the room of another. */
export const maxContacts = 20;
