import { addDays, weekdayOf, yearOf, type Day } from '#contract/days.ts';
import { holidaysOf } from '#server/features/planning/index.ts';

const closedEachYear = ['01-01', '05-01', '12-25', '12-26'];

/** The days on which euro payments settle: all but weekends, those four, Good Friday and Easter Monday. */
export function isBankDay(day: Day): boolean {
  if (weekdayOf(day) > 5 || closedEachYear.includes(day.slice(5))) return false;
  // Alsace has Good Friday, and those two are the only holidays of March and April.
  return !/-0[34]-/.test(day) || holidaysOf(yearOf(day), 'alsace_moselle').every(({ date }) => date !== day);
}

export function bankDayFrom(day: Day): Day {
  return isBankDay(day) ? day : bankDayFrom(addDays(day, 1));
}

/** The bank needs the file a business day ahead, and the payer their notice. */
export function earliestCollection(today: Day, noticeDays = 0): Day {
  const forTheBank = addDays(bankDayFrom(today), 1);
  const forThePayer = addDays(today, noticeDays);
  return bankDayFrom(forTheBank > forThePayer ? forTheBank : forThePayer);
}
