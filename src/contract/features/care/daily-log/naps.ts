import type { LogEntry } from './endpoints.ts';
import { isNapTooLong } from './rules.ts';

/** A nap with no end may be a waking that was forgotten, so it takes in only what starts this soon after it. */
const sameBedtime = 30 * 60_000;

function overlaps(first: LogEntry, later: LogEntry): boolean {
  const end = first.endedAt ? Date.parse(first.endedAt) : Date.parse(first.at) + sameBedtime;
  return Date.parse(later.at) < end;
}

/**
 * The log, earliest first, with each nap once. Two devices without a network may both record it: the earlier
 * entry counts, and takes from the others the end that it lacks, and their notes.
 */
export function withNapsOnce(entries: readonly LogEntry[]): (LogEntry & { repeatIds: string[] })[] {
  const log = entries
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at) || (a.id < b.id ? -1 : 1))
    .map((entry) => ({ ...entry, repeatIds: [] as string[] }));
  const lastNaps = new Map<string, (typeof log)[number]>();
  return log.filter((entry) => {
    if (entry.kind !== 'nap') return true;
    const first = lastNaps.get(entry.childId);
    if (!first || !overlaps(first, entry)) {
      lastNaps.set(entry.childId, entry);
      return true;
    }
    first.endedAt ??= entry.endedAt;
    first.note = [...new Set([first.note, entry.note])].filter(Boolean).join('\n') || null;
    first.repeatIds.push(entry.id);
    return false;
  });
}

/**
 * One child's day as it is shown. A nap whose end nobody recorded ends when the child leaves. That end is
 * worked out here and never stored, so a recorded one always wins, and undoing the departure reopens the nap.
 */
export function dayLogOf(entries: readonly LogEntry[], visits: readonly { leftAt: string | null }[]) {
  return withNapsOnce(entries).map((entry) => {
    const departure = visits.find(({ leftAt }) => leftAt !== null && leftAt >= entry.at)?.leftAt;
    const endsWithVisit =
      entry.kind === 'nap' &&
      !entry.endedAt &&
      !!departure &&
      !isNapTooLong({ ...entry, endedAt: departure });
    return { ...entry, endsWithVisit, endedAt: endsWithVisit ? departure : entry.endedAt };
  });
}
