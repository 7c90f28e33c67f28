import { useFormat } from '#web/lib/language.ts';
import { groupsOf } from '#contract/lists.ts';
import type { Tone } from '#web/ui/badge.tsx';
import type { Day } from '#contract/days.ts';
import type { ApplicationStatus } from '#contract/features/office/admissions/rules.ts';
import { type Slot, dayOfWeekday, spansOn, spansText } from '#contract/hours.ts';
import type { OwnRequest } from '#contract/features/office/admissions/family-endpoints.ts';
import { useText } from './messages/index.ts';

export type Offer = NonNullable<OwnRequest['children'][number]['offer']>;

export const statusTones: Record<ApplicationStatus, Tone> = {
  received: 'warn',
  waiting: 'info',
  offered: 'good',
  accepted: 'good',
  declined: 'neutral',
  withdrawn: 'neutral',
};

export function useRequestWords() {
  const text = useText();
  const format = useFormat();

  function weekText(week: Slot[]): string {
    const weekdays = [...new Set(week.map(({ weekday }) => weekday))];
    const hoursOn = (weekday: number) => spansText(spansOn(week, weekday));
    const alike = groupsOf(weekdays, hoursOn).map(
      (same) =>
        `${same.map((weekday) => format.shortWeekday(dayOfWeekday(weekday))).join(' ')} ${hoursOn(same[0])}`,
    );
    return alike.join(' · ') || '–';
  }

  return {
    status: (status: ApplicationStatus) => text.statuses[status],
    /** "2 jours parmi lun. mar. jeu. 08:30–17:30" */
    hours: ({ weeks, daysAWeek }: { weeks: Slot[][]; daysAWeek?: number | null }) =>
      [daysAWeek && text.among(daysAWeek), weeks.map(weekText).join(`, ${text.orNextWeek} `)]
        .filter(Boolean)
        .join(' '),
    period: ({ from, until }: { from: Day; until: Day }) =>
      text.period(format.longDate(from), format.longDate(until)),
    price: ({ tariff, hourlyRate }: Offer) =>
      hourlyRate === null ? text.tariffs[tariff] : text.anHour(format.money(hourlyRate)),
  };
}
