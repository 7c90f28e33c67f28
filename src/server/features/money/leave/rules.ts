import { type Schedule, type Leave, daysOfLeave } from '#contract/features/money/contracts/rules.ts';
import { type Day, daysBetween } from '#contract/days.ts';

/** The centre's weeks, in the contract's days a week, for the part of a year that it runs, less the leave signed in it. */
export function usualAllowance(contract: Schedule & { leave: Leave[] }, leaveWeeks: number): number {
  const { weeks, firstDay, lastDay } = contract;
  const daysAWeek =
    weeks.reduce((total, week) => total + new Set(week.map(({ weekday }) => weekday)).size, 0) /
    (weeks.length || 1);
  const partOfYear = Math.min(1, (daysBetween(firstDay, lastDay) + 1) / 365);
  return Math.max(
    0,
    Math.round(leaveWeeks * daysAWeek * partOfYear) - daysOfLeave({ ...contract, endedOn: null }).length,
  );
}

export interface LeaveDay {
  date: Day;
  outcome: 'deducted' | 'late' | 'beyond';
}

/** The earliest days that were asked for in time are deducted, while their contract has some left. */
export function sortLeaveDays(
  counters: { days: Day[]; left: number }[],
  askedOn: Day,
  noticeDays: number,
): LeaveDay[] {
  return counters
    .flatMap(({ days, left }) => {
      const timely = days.filter((date) => daysBetween(askedOn, date) >= noticeDays);
      return days.map((date): LeaveDay => {
        if (!timely.includes(date)) return { date, outcome: 'late' };
        return { date, outcome: timely.indexOf(date) < left ? 'deducted' : 'beyond' };
      });
    })
    .toSorted((a, b) => a.date.localeCompare(b.date));
}

/** The fewest absences that cover these days, and none of `spared`: the other household's days, or booked ones. */
export function absencesFor(days: LeaveDay[], spared: Day[]): (Leave & { excused: boolean })[] {
  const runs: (Leave & { excused: boolean })[] = [];
  for (const { date, outcome } of days) {
    const last = runs.at(-1);
    const excused = outcome === 'deducted';
    if (last?.excused === excused && !spared.some((day) => last.lastDay < day && day < date))
      last.lastDay = date;
    else runs.push({ firstDay: date, lastDay: date, excused });
  }
  return runs;
}
