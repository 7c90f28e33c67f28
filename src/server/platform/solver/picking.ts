/*
 * A program too large to solve whole: pick one alternative in each group, so that some counters cost least.
 * It is plain data that can go to a worker.
 */

/** Costs are in tiers. Nothing of a later tier makes up for anything of an earlier one. */
export const tierCount = 4;

export interface Penalty {
  tier: number;
  /** For each unit by which the counter is under, or over, `at`. */
  weight: number;
  side: 'under' | 'over';
  at: number;
}

export interface Counter {
  penalties: Penalty[];
  /** A hard limit, which the counter never exceeds. */
  max?: number;
}

export interface Alternative {
  /** Pairs: each counter from the first up to, but not including, the second gains 1. These have no `max`. */
  runs: number[];
  /** Pairs: a counter, and what it gains. */
  adds: number[];
  /** What picking it costs in itself, by tier. */
  costs: number[];
}

export interface Picking {
  /** Picking the first alternative of every group must exceed no `max`. */
  groups: Alternative[][];
  counters: Counter[];
  /** Groups that depend closely on each other. Each such block is solved exactly for the first `exactTiers`. */
  blocks: number[][];
  exactTiers: number;
  seconds: number;
}

/** Gives the rank of each group's alternative. */
export type Picker = (picking: Picking, onProgress?: (share: number) => void) => Promise<number[]>;

export const excessOf = ({ side, at }: Penalty, count: number) =>
  Math.max(0, side === 'under' ? at - count : count - at);

export function eachGain(
  { runs, adds }: Alternative,
  visit: (counter: number, amount: number) => void,
): void {
  for (let at = 0; at < runs.length; at += 2)
    for (let counter = runs[at] ?? 0; counter < (runs[at + 1] ?? 0); counter++) visit(counter, 1);
  for (let at = 0; at < adds.length; at += 2) visit(adds[at] ?? 0, adds[at + 1] ?? 0);
}

export function countsOf({ groups, counters }: Picking, picks: readonly number[]): number[] {
  const counts = counters.map(() => 0);
  for (const [group, alternatives] of groups.entries()) {
    const picked = alternatives[picks[group] ?? 0];
    if (picked) eachGain(picked, (counter, amount) => (counts[counter] = (counts[counter] ?? 0) + amount));
  }
  return counts;
}
