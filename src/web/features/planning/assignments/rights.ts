import { firstDayOf, monthOf, type Day, type Month } from '#contract/days.ts';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { isStaff } from '#web/lib/pages.ts';

export function canPlan(me: Me, day: Day): boolean {
  return me.managesPlanning || (isStaff(me) && day >= me.today);
}

/** The day that a form starts on: today, or the first of the month on screen if that can be planned. */
export function suggestedDay(me: Me, month: Month): Day {
  const first = firstDayOf(month);
  return month !== monthOf(me.today) && canPlan(me, first) ? first : me.today;
}
