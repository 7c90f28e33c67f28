import { dayAt, daysBetween, yearOf } from '#contract/days.ts';
import { locales } from '#contract/language.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useText } from './messages/index.ts';

/** Words an instant, in the centre's time zone: "hier à 12:30". `dated` is for what may be printed, and `brief` gives today's time alone. */
export function useWhen({ dated = false, brief = false } = {}) {
  const text = useText().medicines;
  const format = useFormat();
  const language = useLanguage();
  const { today, center } = useMe();
  return (instant: string | Date) => {
    const day = dayAt(new Date(instant), center.timeZone);
    const time = new Date(instant).toLocaleTimeString(locales[language], {
      timeStyle: 'short',
      timeZone: center.timeZone,
    });
    if (brief && day === today) return time;
    const date = dated || yearOf(day) !== yearOf(today) ? format.date(day) : format.day(day);
    const daysAgo = daysBetween(day, today);
    // The list starts with tomorrow, for the time of a next dose.
    const nearby = dated ? undefined : text.recentDays[daysAgo + 1];
    return text.at(nearby ?? date, time);
  };
}
