import type { Day } from '#contract/days.ts';
import type { LogEntry } from './endpoints.ts';
import { napMinutes } from './rules.ts';

export function dayPath(childId: string, date?: Day): string {
  return `/parent/child/${childId}/day${date ? `?date=${date}` : ''}`;
}

/** The day in figures. None of them tells of the child's health, so they may show on a lock screen. */
export function totalsOf(entries: readonly LogEntry[]) {
  const ofKind = (wanted: LogEntry['kind']) => entries.filter(({ kind }) => kind === wanted);
  return {
    meals: ofKind('meal').filter(({ eaten }) => eaten !== 'nothing').length,
    bottles: ofKind('bottle').length,
    millilitres: ofKind('bottle').reduce((sum, { millilitres }) => sum + (millilitres ?? 0), 0),
    sleepMinutes: ofKind('nap').reduce((sum, nap) => sum + (napMinutes(nap) ?? 0), 0),
    nappies: ofKind('nappy').length,
  };
}

export type Totals = ReturnType<typeof totalsOf>;
