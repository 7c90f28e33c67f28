import type { Day } from '#contract/days.ts';

export const eventTypes = ['arrival', 'departure'] as const;
export type EventType = (typeof eventTypes)[number];

export const statuses = ['expected', 'here', 'gone', 'absent'] as const;
export type Status = (typeof statuses)[number];

/** The server and a device without a network both work visits out from these, by the same rules. */
export interface Passage {
  id: string;
  type: EventType;
  at: Date | string;
  date: Day;
}

export interface Stay<P> {
  arrival: P;
  departure?: P;
  /** The same arrival or departure, recorded again later. */
  repeats: P[];
}

/** A departure after midnight ends the evening's visit. Any later, and that visit's own was forgotten. */
const longestNight = 14 * 3_600_000;

const timeOf = ({ at }: Pick<Passage, 'at'>) => new Date(at).getTime();

function canEnd(stay: Stay<Passage> | undefined, { date, at }: Passage): boolean {
  if (!stay || stay.departure) return false;
  return date === stay.arrival.date || timeOf({ at }) - timeOf(stay.arrival) <= longestNight;
}

/**
 * One child's visits. They depend on the times of the events, never on the order in which those were
 * received. Of two arrivals or two departures in a row, the earlier counts.
 */
export function staysOf<P extends Passage>(passages: readonly P[]): Stay<P>[] {
  const waiting = passages.toSorted((a, b) => timeOf(a) - timeOf(b) || (a.id < b.id ? -1 : 1));
  const stays: Stay<P>[] = [];
  for (let first = waiting[0]; first; first = waiting[0]) {
    // Within one instant, a child who is here leaves before coming back, and any other comes first.
    const leading = canEnd(stays.at(-1), first) ? 'departure' : 'arrival';
    const instant = timeOf(first);
    const together = waiting.splice(0, waiting.findLastIndex((other) => timeOf(other) === instant) + 1);
    for (const passage of together.toSorted(
      (a, b) => Number(b.type === leading) - Number(a.type === leading),
    )) {
      const stay = stays.at(-1);
      if (passage.type === 'arrival') {
        if (stay && !stay.departure && stay.arrival.date === passage.date) stay.repeats.push(passage);
        else stays.push({ arrival: passage, repeats: [] });
      } else if (stay && canEnd(stay, passage)) stay.departure = passage;
      else if (stay?.departure?.date === passage.date) stay.repeats.push(passage);
    }
  }
  return stays;
}

/**
 * The events that must be cancelled for a correction to show: a repeat would otherwise take the place of
 * the event that is moved past it or removed (`at` is null). A visit goes whole with its arrival.
 */
export function displacedBy<P extends Passage>(
  passages: readonly P[],
  target: P,
  at: Date | string | null,
): P[] {
  const partsOf = ({ arrival, departure, repeats }: Stay<P>) =>
    [arrival, departure ?? [], repeats].flat() as P[];
  const parts =
    staysOf(passages)
      .map(partsOf)
      .find((stay) => stay.includes(target)) ?? [];
  return parts.filter((other) => {
    if (other === target) return false;
    if (at === null) return target.type === 'arrival' || other.type === 'departure';
    return other.type === target.type && timeOf(other) <= timeOf({ at });
  });
}

/** Whether moving an event to `at` keeps its visit in order, and clear of the visits around it. */
export function keepsOrder<P extends Passage>(passages: readonly P[], target: P, at: Date | string): boolean {
  const ends = staysOf(passages).flatMap(({ arrival, departure }) =>
    departure ? [arrival, departure] : [arrival],
  );
  const index = ends.indexOf(target);
  if (index < 0) return true;
  const before = ends[index - 1];
  const next = ends[index + 1];
  return (!before || timeOf(before) <= timeOf({ at })) && (!next || timeOf({ at }) <= timeOf(next));
}

/** A child who came is not absent, whatever was declared. */
export function statusOf(visits: readonly { leftAt: unknown }[], isAbsent: boolean): Status {
  if (visits.length === 0) return isAbsent ? 'absent' : 'expected';
  return visits.some(({ leftAt }) => !leftAt) ? 'here' : 'gone';
}
