import { dayAt, daysBetween, type Day } from '#contract/days.ts';

export const newParentDays = 30;

export function isNewParent({ createdAt }: { createdAt: string }, today: Day, timeZone: string): boolean {
  return daysBetween(dayAt(new Date(createdAt), timeZone), today) <= newParentDays;
}
