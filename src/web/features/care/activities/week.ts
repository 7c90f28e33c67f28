import type { Day } from '#contract/days.ts';
import type { Activity } from '#contract/features/care/activities/endpoints.ts';

/** What the table and the phone's cards both show. */
export interface WeekProps {
  days: { day: Day; closure?: string; activities: Activity[]; onAdd?: () => void }[];
  onOpen: (activity: Activity) => void;
}

export function timesOf({ startTime, endTime }: Activity): string {
  return `${startTime} – ${endTime}`;
}

export function nannyNamesOf({ nannies }: Activity): string[] {
  return nannies.map(({ name }) => name);
}
