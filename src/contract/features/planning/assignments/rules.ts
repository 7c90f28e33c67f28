/** Why a bulk change leaves a day as it is. */
export const conflictReasons = [
  'past_day',
  'center_closed',
  'on_leave',
  'departed',
  'outside_stay',
  'already_assigned',
  'nanny_needed',
  'nanny_not_linked',
] as const;
export type ConflictReason = (typeof conflictReasons)[number];

export const bulkLimits = { children: 200, weeks: 57, listedDates: 5 } as const;
