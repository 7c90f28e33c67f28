import type { Day } from '#contract/days.ts';

/** Times are `HH:MM`, so they compare as strings. */
export const hours = { opening: '07:00', noon: '12:00', closing: '19:00' } as const;

export const maxNannies = 200;

export interface TimeSpan {
  startTime: string;
  endTime: string;
}

export interface SlotFault {
  field: 'date' | 'startTime' | 'endTime';
  code: 'past_date' | 'outside_hours' | 'end_not_after_start';
}

const isOpenAt = (time: string) => time >= hours.opening && time <= hours.closing;

/** What keeps an activity from being put there, at most once a field. The form and the server both ask. */
export function faultsOf({ date, startTime, endTime }: TimeSpan & { date: Day }, today: Day): SlotFault[] {
  const faults: SlotFault[] = [];
  if (date < today) faults.push({ field: 'date', code: 'past_date' });
  if (!isOpenAt(startTime)) faults.push({ field: 'startTime', code: 'outside_hours' });
  if (!isOpenAt(endTime)) faults.push({ field: 'endTime', code: 'outside_hours' });
  else if (endTime <= startTime) faults.push({ field: 'endTime', code: 'end_not_after_start' });
  return faults;
}
