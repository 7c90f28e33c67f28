import { groupBy } from '#contract/lists.ts';
import ical, { ICalEventTransparency } from 'ical-generator';
import { instantAt } from '#contract/clock-time.ts';
import { addDays, isWorkday, utcMidnight, type Day } from '#contract/days.ts';
import type { ClosedDay } from '#contract/features/planning/closures/endpoints.ts';
import { formatIn } from '#contract/format.ts';
import { type Span, spansText } from '#contract/hours.ts';
import type { Language } from '#contract/language.ts';
import { splitName } from '#contract/names.ts';
import { closedFor, withNanny, atWork } from './messages.ts';

export interface Feed {
  ownerId: string;
  centerName: string;
  timeZone: string;
  language: Language;
  now: Date;
  days: {
    id: string;
    date: Day;
    childName: string;
    nannyName: string | null;
    hours?: Span[];
    isWorked: boolean;
  }[];
  closedDays: ClosedDay[];
  /** The owner's shifts in the published rota. */
  shifts: (Span & { date: Day; breaks: Span[] })[];
}

const refreshSeconds = 3600;

/** A calendar must hold a component, and this one shows nothing. */
const noEvents = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
  '',
].join('\r\n');

/**
 * One event for each day that the owner works, and one for each set of hours of their own children.
 * A closed day says so in their place.
 * Children go by their first names only, because the feed ends up at a calendar provider.
 */
export function renderFeed({
  ownerId,
  centerName,
  timeZone,
  language,
  now,
  days,
  shifts,
  closedDays,
}: Feed): string {
  const calendar = ical({
    name: centerName,
    prodId: { company: 'Frimousse', product: 'Planning', language },
    ttl: refreshSeconds,
  });

  function addEvent(id: string, date: Day, summary: string, span?: Span): void {
    const start = span && instantAt(date, span.start, timeZone);
    const end = span && instantAt(date, span.end, timeZone);
    calendar.createEvent({
      id,
      summary,
      stamp: now,
      ...(start && end
        ? { start, end }
        : { allDay: true, start: utcMidnight(date), end: utcMidnight(addDays(date, 1)) }),
      location: centerName,
      transparency: ICalEventTransparency.TRANSPARENT,
    });
  }

  const closed = new Set(closedDays.map(({ date }) => date));
  for (const { date, name } of closedDays) {
    // At the weekend, it is news only to someone who was expected.
    if (isWorkday(date) || days.some((day) => day.date === date))
      addEvent(`${date}-closed-${ownerId}`, date, closedFor[language](name[language]));
  }

  const worked = new Map<Day, string[]>();
  for (const { id, date, childName, nannyName, isWorked, hours = [undefined] } of days) {
    if (closed.has(date)) continue;
    const { firstName } = splitName(childName);
    if (isWorked) worked.set(date, [...(worked.get(date) ?? []), firstName]);
    else {
      const summary = nannyName ? withNanny[language](firstName, nannyName) : firstName;
      for (const [rank, span] of hours.entries())
        addEvent(rank === 0 ? id : `${id}-${rank}`, date, summary, span);
    }
  }
  for (const [date, names] of worked) addEvent(`${date}-${ownerId}`, date, formatIn(language).list(names));
  for (const [date, hers] of groupBy(shifts, (shift) => shift.date))
    for (const [rank, shift] of hers.entries())
      addEvent(`${date}-shift-${rank}-${ownerId}`, date, atWork[language](spansText(shift.breaks)), shift);
  const text = calendar.toString();
  return calendar.length() > 0 ? text : text.replace(/END:VCALENDAR\s*$/, `${noEvents}$&`);
}
