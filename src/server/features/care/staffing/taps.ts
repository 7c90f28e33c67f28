import { minute } from '#server/platform/clock.ts';
import type { shifts } from './tables.ts';

/* How a tap that arrives late fits among `theirs`: the person's shifts of that day, in order. */

type Row = typeof shifts.$inferSelect;
type Times = Pick<Row, 'arrivedAt' | 'leftAt'>;

/** What a tap does to a person's day: it may move an end of one shift, and it may add another. */
interface TapEffect {
  moved?: { id: string; times: Partial<Times> };
  added?: Times;
}

const isSameTap = (one: Date, other: Date) => Math.abs(one.getTime() - other.getTime()) < 5 * minute;

const runningAt = (theirs: Row[], at: Date) =>
  theirs.find(({ arrivedAt, leftAt }) => arrivedAt <= at && (!leftAt || at < leftAt));

const firstAfter = (theirs: Row[], at: Date) => theirs.find(({ arrivedAt }) => arrivedAt > at);

/** A departure without its arrival is kept as an empty shift, which a late tap or the director completes. */
const emptyShift = (at: Date): Times => ({ arrivedAt: at, leftAt: at });

export function effectOfArrival(theirs: Row[], at: Date): TapEffect {
  if (runningAt(theirs, at)) return {};
  const next = firstAfter(theirs, at);
  if (!next) return { added: { arrivedAt: at, leftAt: null } };
  const isEmpty = next.leftAt?.getTime() === next.arrivedAt.getTime();
  const isRepeat = isSameTap(next.arrivedAt, at) && !next.correctedBy;
  if (isEmpty || isRepeat) return { moved: { id: next.id, times: { arrivedAt: at } } };
  return { added: { arrivedAt: at, leftAt: next.arrivedAt } };
}

export function effectOfDeparture(theirs: Row[], at: Date): TapEffect {
  const running = runningAt(theirs, at);
  if (!running) {
    const isRepeat = theirs.some(({ leftAt }) => leftAt && isSameTap(leftAt, at));
    return isRepeat ? {} : { added: emptyShift(at) };
  }
  const { id, leftAt: formerEnd, correctedBy } = running;
  if (formerEnd && correctedBy) return {};
  const moved = { id, times: { leftAt: at } };
  if (!formerEnd || isSameTap(formerEnd, at)) return { moved };
  // An end that only met the next shift was never tapped, so it is not kept.
  const metNextShift = formerEnd.getTime() === firstAfter(theirs, at)?.arrivedAt.getTime();
  return metNextShift ? { moved } : { moved, added: emptyShift(formerEnd) };
}
