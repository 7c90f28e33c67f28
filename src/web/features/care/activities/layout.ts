import type { TimeSpan } from '#contract/features/care/activities/rules.ts';
import { minuteOfDay } from '#contract/hours.ts';

/** A shorter activity is drawn this long, so that it can be read and pressed. */
export const shortestMinutes = 30;

export interface Placed<Item> {
  item: Item;
  /** In minutes since midnight. */
  start: number;
  end: number;
  /** It covers `span` of the day's `lanes`, from `lane`, which counts from 0. */
  lane: number;
  span: number;
  lanes: number;
}

type Box = Pick<Placed<unknown>, 'start' | 'end'>;

const overlap = (a: Box, b: Box) => a.start < b.end && b.start < a.end;

/**
 * Lays one day out, in order of start. Activities that overlap, even through others, form a group that
 * shares the width in as few lanes as it can. Each then widens over the lanes left free beside it.
 */
export function layOut<Item extends TimeSpan>(items: readonly Item[]): Placed<Item>[] {
  const boxes = items
    .map((item) => {
      const start = minuteOfDay(item.startTime);
      return { item, start, end: Math.max(minuteOfDay(item.endTime), start + shortestMinutes), lane: 0 };
    })
    .toSorted((a, b) => a.start - b.start || b.end - a.end);

  const groups: (typeof boxes)[] = [];
  for (const box of boxes) {
    const group = groups.at(-1) ?? [];
    const taken = new Set(group.filter((other) => overlap(box, other)).map(({ lane }) => lane));
    while (taken.has(box.lane)) box.lane += 1;
    if (taken.size > 0) group.push(box);
    else groups.push([box]);
  }

  return groups.flatMap((group) => {
    const lanes = Math.max(...group.map(({ lane }) => lane)) + 1;
    return group.map((box) => {
      const blocking = group.filter((other) => other.lane > box.lane && overlap(box, other));
      return { ...box, lanes, span: Math.min(lanes, ...blocking.map(({ lane }) => lane)) - box.lane };
    });
  });
}
