import { type Picking, countsOf, eachGain, excessOf, tierCount } from './picking.ts';

/* Finds good picks quickly, for HiGHS to start from. Its randomness is seeded, so the result is repeatable. */

/** Weights by tier. Soft ones let a search pass through a worse state. Strict ones never trade a tier for a later one. */
const softWeights = [150, 100, 30, 1];
const strictWeights = [1e10, 1e8, 1e4, 1];
const hottest = 25;
const coldest = 0.7;

export function createSearch(picking: Picking, start: readonly number[]) {
  const { groups, counters } = picking;
  const picks = [...start];
  const counts = countsOf(picking, picks);
  /** A counter of the first tier that keeps costing weighs more and more, until something else gives way. */
  const stress = counters.map(() => 1);
  const sums = new Float64Array(counters.length + 1);
  const spans = groups.map((alternatives) =>
    alternatives.reduce(
      ([low, high], { runs }) => [Math.min(low, ...runs), Math.max(high, ...runs)] as const,
      [Infinity, 0] as readonly [number, number],
    ),
  );
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

  function costAt(index: number, count: number, weights: number[]): number {
    const counter = counters[index];
    if (!counter || count > (counter.max ?? Infinity)) return Infinity;
    let cost = 0;
    for (const penalty of counter.penalties)
      cost += (weights[penalty.tier] ?? 0) * penalty.weight * excessOf(penalty, count);
    return weights === softWeights ? cost * (stress[index] ?? 1) : cost;
  }

  function gainCost(counter: number, amount: number, weights: number[]): number {
    const count = counts[counter] ?? 0;
    return costAt(counter, count + amount, weights) - costAt(counter, count, weights);
  }

  function apply(group: number, sign: number): void {
    const picked = groups[group]?.[picks[group] ?? 0];
    if (picked)
      eachGain(picked, (counter, amount) => (counts[counter] = (counts[counter] ?? 0) + sign * amount));
  }

  /** What each of a group's alternatives would cost, the other groups staying as they are. */
  function pricesOf(group: number, weights: number[]): number[] {
    const [low = 0, high = 0] = spans[group] ?? [];
    apply(group, -1);
    if (low < high) sums[low] = 0;
    for (let counter = low; counter < high; counter++)
      sums[counter + 1] = (sums[counter] ?? 0) + gainCost(counter, 1, weights);
    const prices = (groups[group] ?? []).map(({ runs, adds, costs }) => {
      let price = 0;
      for (let tier = 0; tier < tierCount; tier++) price += (weights[tier] ?? 0) * (costs[tier] ?? 0);
      for (let at = 0; at < runs.length; at += 2)
        price += (sums[runs[at + 1] ?? 0] ?? 0) - (sums[runs[at] ?? 0] ?? 0);
      for (let at = 0; at < adds.length; at += 2)
        price += gainCost(adds[at] ?? 0, adds[at + 1] ?? 0, weights);
      return price;
    });
    apply(group, 1);
    return prices;
  }

  /** Picks again in each group: the cheapest, give or take the heat. Says whether anything changed. */
  function sweep(weights: number[], heat: number): boolean {
    let hasChanged = false;
    for (const group of groups.keys()) {
      const prices = pricesOf(group, weights);
      let best = picks[group] ?? 0;
      let least = Infinity;
      if (heat === 0) least = prices[best] ?? 0;
      for (const [rank, price] of prices.entries()) {
        if (price > least + 8 * heat) continue;
        const felt = heat === 0 ? price : price + heat * Math.log(-Math.log(random()));
        if (felt < least) {
          best = rank;
          least = felt;
        }
      }
      hasChanged ||= best !== picks[group];
      apply(group, -1);
      picks[group] = best;
      apply(group, 1);
    }
    return hasChanged;
  }

  return {
    picks,
    /** One sweep of the cooling, which is over when `share` reaches 1. */
    anneal(share: number): void {
      sweep(softWeights, hottest * (coldest / hottest) ** share);
      for (const [index, { penalties }] of counters.entries())
        if (penalties.some((penalty) => penalty.tier === 0 && excessOf(penalty, counts[index] ?? 0) > 0))
          stress[index] = Math.min(8, (stress[index] ?? 1) + 0.1);
    },
    /** Sweeps until no single group can do better. */
    settle(): number[] {
      for (let round = 0; round < 100 && sweep(strictWeights, 0); round++);
      return picks;
    },
    cheapest: (group: number, count: number) =>
      [...pricesOf(group, softWeights).entries()]
        .filter(([, price]) => price < Infinity)
        .toSorted(([, a], [, b]) => a - b)
        .slice(0, count)
        .map(([rank]) => rank),
  };
}
