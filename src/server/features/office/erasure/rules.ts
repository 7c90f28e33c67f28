import { addDays, addMonthsToDay, type Day } from '#contract/days.ts';
import { noticeDays } from '#contract/features/office/erasure/rules.ts';

interface Departure {
  archivedOn: Day;
  /** The day that the admins were warned of, if they were. */
  announcedOn: Day | undefined;
}

/**
 * When a record is erased by age. A warning holds only while the retention period has not been lengthened past
 * its day. Without one, the day is far enough for a warning sent today.
 */
export function scheduleOf({ archivedOn, announcedOn }: Departure, years: number, today: Day) {
  const dueOn = addMonthsToDay(archivedOn, 12 * years);
  if (announcedOn && announcedOn >= dueOn) return { eraseOn: announcedOn, isWarned: true };
  const earliest = addDays(today, noticeDays);
  return { eraseOn: dueOn > earliest ? dueOn : earliest, isWarned: false };
}

/** Once one record needs its warning, those of the following weeks share it, so that admins get one a month at most. */
export function toWarnOf<Item extends ReturnType<typeof scheduleOf>>(records: Item[], today: Day): Item[] {
  const within = (days: number) =>
    records.filter(({ isWarned, eraseOn }) => !isWarned && eraseOn <= addDays(today, days));
  return within(noticeDays).length > 0 ? within(2 * noticeDays) : [];
}
