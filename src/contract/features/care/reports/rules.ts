import { ageInMonths, isDay, type Day } from '#contract/days.ts';
import { groupAt, type Group } from '#contract/features/people/children/rules.ts';

export const reportTypes = ['incident', 'comportement', 'soin'] as const;
export type ReportType = (typeof reportTypes)[number];

export const priorities = ['haute', 'moyenne', 'basse'] as const;
export type Priority = (typeof priorities)[number];

export const reportStatuses = ['en_attente'] as const;

export const reportDefaults = { type: 'incident', priority: 'moyenne' } as const;

/** "The last 30 days" are today and the 29 before it. */
export const recentDays = 30;
export const maxChildrenInvolved = 100;
export const listSize = { usual: 100, max: 200 };
export const maxExportedReports = 300;

export interface Age {
  /** In whole years. */
  age: number | null;
  /** Null without a birth date. */
  ageInMonths: number | null;
  group: Group | null;
}

/** A child's age and group on a day. Without a birth date, they are the ones stated on the child's record. */
export function ageOn(
  {
    birthDate,
    age = null,
    group = null,
  }: { birthDate?: Day | null; age?: number | null; group?: Group | null },
  day: Day,
): Age {
  if (!birthDate) return { age, ageInMonths: null, group };
  const months = ageInMonths(birthDate, day);
  const years = Math.floor(months / 12);
  return { age: years, ageInMonths: months, group: groupAt(years) };
}

/** The page that shows one report, to anyone who may read it. */
export function reportLink(id: string): string {
  return `/reports?report=${id}`;
}

/** A report's place in the list. It stays valid when the report itself is deleted. */
export function cursorOf({ date, time, id }: { date: Day; time: string; id: string }): string {
  return `${date}_${time}_${id}`;
}

export function readCursor(cursor: string): { date: Day; time: string; id: string } | undefined {
  const [, date = '', time = '', id = ''] =
    /^(.{10})_(\d\d:\d\d)_([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/.exec(cursor) ?? [];
  return isDay(date) ? { date, time, id } : undefined;
}
