import type { Terms } from './program.ts';
import { solveHere } from './highs.ts';
import { createSearch } from './annealing.ts';
import { type Picker, type Picking, countsOf, eachGain, excessOf, tierCount } from './picking.ts';
import type { Constraint } from './program.ts';

/* Picking blocks its thread: features call it through `pickerOf`. */

const sweeps = 300;
/** In the last program, each group is offered its cheapest alternatives and those that the search ended on. */
const cheapestKept = 6;
const lastSweepsKept = 40;
const nodes = 30;

/** The best picks for the first `tiers`, among those that each group is offered. A group that is offered none stays. */
async function improveWithin(
  picking: Picking,
  picks: number[],
  offered: Map<number, number[]>,
  { tiers, seconds }: { tiers: number; seconds: number },
): Promise<number[]> {
  const counts = countsOf(picking, picks);
  const fixed = [...counts];
  const columns: { group: number; rank: number }[] = [];
  const bounds: number[] = [];
  const start: number[] = [];
  const rows: Constraint[] = [];
  const goals = Array.from({ length: tiers }, () => ({ terms: [] as Terms }));
  const gains = picking.counters.map((): Terms => []);

  for (const [group, ranks] of offered) {
    const first = columns.length;
    for (const rank of new Set([picks[group] ?? 0, ...ranks])) {
      const alternative = picking.groups[group]?.[rank];
      const isPicked = rank === picks[group];
      const column = columns.length;
      if (!alternative) continue;
      columns.push({ group, rank });
      bounds.push(1);
      start.push(Number(isPicked));
      for (const [tier, cost] of alternative.costs.entries())
        if (cost) goals[tier]?.terms.push([column, -cost]);
      eachGain(alternative, (counter, amount) => {
        gains[counter]?.push([column, amount]);
        if (isPicked) fixed[counter] = (fixed[counter] ?? 0) - amount;
      });
    }
    rows.push({ terms: columns.slice(first).map((_, index) => [first + index, 1]), min: 1, max: 1 });
  }
  for (const [counter, { max, penalties }] of picking.counters.entries()) {
    const terms = gains[counter] ?? [];
    const base = fixed[counter] ?? 0;
    if (terms.length === 0) continue;
    if (max !== undefined) rows.push({ terms, max: max - base });
    for (const penalty of penalties.filter(({ tier }) => tier < tiers)) {
      const column = bounds.push(penalty.side === 'under' ? penalty.at : 10_000) - 1;
      start.push(excessOf(penalty, counts[counter] ?? 0));
      goals[penalty.tier]?.terms.push([column, -penalty.weight]);
      rows.push(
        penalty.side === 'under'
          ? { terms: [...terms, [column, 1]], min: penalty.at - base }
          : { terms: [...terms, [column, -1]], max: penalty.at - base },
      );
    }
  }

  const { values } = await solveHere({ bounds, rows, goals, start, nodes, seconds });
  const improved = [...picks];
  for (const [column, { group, rank }] of columns.entries()) if (values[column]) improved[group] = rank;
  return improved;
}

export const pickHere: Picker = async (picking, onProgress) => {
  const { groups, blocks, exactTiers } = picking;
  const deadline = performance.now() + picking.seconds * 1000;
  const secondsLeft = () => (deadline - performance.now()) / 1000;
  const search = createSearch(
    picking,
    groups.map(() => 0),
  );
  const visited = groups.map(() => new Set<number>());
  for (let done = 0; done < sweeps && secondsLeft() > picking.seconds / 2; done++) {
    search.anneal(done / sweeps);
    if (done >= sweeps - lastSweepsKept)
      for (const [group, rank] of search.picks.entries()) visited[group]?.add(rank);
    if (done % 30 === 0) onProgress?.((0.5 * done) / sweeps);
  }
  let picks = search.settle();

  for (const [done, block] of blocks.entries()) {
    const all = new Map(block.map((group) => [group, [...(groups[group]?.keys() ?? [])]]));
    const improved = await improveWithin(picking, picks, all, {
      tiers: exactTiers,
      seconds: secondsLeft() / (blocks.length - done + 1),
    });
    picks = createSearch(picking, improved).settle();
    onProgress?.(0.5 + (0.3 * (done + 1)) / blocks.length);
  }

  const settled = createSearch(picking, picks);
  const likely = new Map(
    visited.map((ranks, group) => [group, [...ranks, ...settled.cheapest(group, cheapestKept)]]),
  );
  const best = await improveWithin(picking, picks, likely, { tiers: tierCount, seconds: secondsLeft() });
  return createSearch(picking, best).settle();
};
