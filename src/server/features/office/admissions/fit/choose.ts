import { weekdaysOf, type Way } from './demands.ts';
import { limitsOf } from './limits.ts';
import { groupsOf } from '#contract/lists.ts';
import { breathe } from '#server/platform/solver/solve.ts';
import { type Solve, eachOnce, type Constraint } from '#server/platform/solver/program.ts';
import { Room } from './room.ts';
import type { Plan } from '#server/features/planning/index.ts';

export interface Candidate {
  id: string;
  /** The higher, the sooner. */
  level: number;
  /** Those who share it come together, or not at all. */
  groupId: string;
  options: Way[];
}

/** The way that each chosen candidate comes, by their id. */
export type Choice = Map<string, Way>;

const limits = { nodes: 3000, seconds: 20 };

/** Past this many, proving that no tie is left would take longer than all the rest. */
const mostForEveryTie = 80;

const daysOf = ({ weeks }: Way) => weekdaysOf(weeks).join();

/** Siblings who are flexible in the same way get the same days. */
const menuOf = ({ options }: Candidate) => [...new Set(options.map(daysOf))].join(' ');

function seat(
  room: Room,
  [candidate, ...others]: Candidate[],
  daysByMenu: Record<string, string> = {},
): [string, Way][] | undefined {
  if (!candidate) return [];
  const menu = menuOf(candidate);
  for (const option of candidate.options) {
    if ((daysByMenu[menu] ?? daysOf(option)) !== daysOf(option) || !room.fits(option)) continue;
    room.take(option);
    const rest = seat(room, others, { ...daysByMenu, [menu]: daysOf(option) });
    if (rest) return [[candidate.id, option], ...rest];
    room.giveBack(option);
  }
  return undefined;
}

/** As on paper: by level, then by date, each is taken if it still fits. `candidates` are the earliest first, here and below. */
export async function chooseInOrder(plan: Plan, candidates: Candidate[]): Promise<Choice> {
  const room = new Room(plan);
  const seated = [];
  for (const group of groupsOf(
    candidates.toSorted((a, b) => b.level - a.level),
    ({ groupId }) => groupId,
  )) {
    await breathe();
    seated.push(...(seat(room, group) ?? []));
  }
  return new Map(seated);
}

/** Puts each request that is left out in the place of a later one of the same level and hours, where it fits. */
async function swapTies(room: Room, candidates: Candidate[], choice: Choice): Promise<void> {
  for (const option of choice.values()) room.take(option);
  const alone = groupsOf(candidates, ({ groupId }) => groupId).flatMap((group) =>
    group.length === 1 ? group : [],
  );
  for (const [rank, { id, level, options }] of alone.entries()) {
    await breathe();
    for (const later of alone.slice(rank + 1).toReversed()) {
      const held = choice.get(later.id);
      const equals = options.filter(({ minutes }) => minutes === held?.minutes);
      if (!held || choice.has(id) || later.level !== level || equals.length === 0) continue;
      room.giveBack(held);
      const instead = equals.find((option) => room.fits(option));
      room.take(instead ?? held);
      if (!instead) continue;
      choice.delete(later.id);
      choice.set(id, instead);
    }
  }
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** As many as possible of each level in turn, then the most hours, then the earliest. */
export async function chooseBest(
  plan: Plan,
  candidates: Candidate[],
  start: Choice,
  solve: Solve,
): Promise<{ choice: Choice; isProven: boolean }> {
  const room = new Room(plan);
  // A candidate's own column says whether they come, and one for each option says how.
  let columns = candidates.length;
  const entries = [];
  for (const [own, candidate] of candidates.entries()) {
    await breathe();
    const ways = candidate.options
      .filter((option) => room.fits(option))
      .map((option) => ({ column: columns++, id: candidate.id, option }));
    entries.push({ ...candidate, own, ways });
  }
  const ways = entries.flatMap((entry) => entry.ways);
  if (ways.length === 0) return { choice: new Map(), isProven: true };

  const same = (some: number[], others: number[]): Constraint => ({
    terms: [...eachOnce(some), ...eachOnce(others, -1)],
    min: 0,
    max: 0,
  });
  const columnsOn = (entry: { ways: typeof ways }, days?: string) =>
    entry.ways
      .filter(({ option }) => (days ?? daysOf(option)) === daysOf(option))
      .map(({ column }) => column);
  const rows = [
    ...entries.map((entry) => same([entry.own], columnsOn(entry))),
    ...groupsOf(entries, ({ groupId }) => groupId).flatMap(([first, ...others]) =>
      others.map((other) => same([first.own], [other.own])),
    ),
    ...groupsOf(entries, (entry) => `${entry.groupId} ${menuOf(entry)}`).flatMap(([first, ...others]) =>
      others.flatMap((other) =>
        menuOf(first)
          .split(' ')
          .map((days) => same(columnsOn(first, days), columnsOn(other, days))),
      ),
    ),
    ...(await limitsOf(room, ways)),
  ];
  const unit = ways.reduce((common, { option }) => gcd(option.minutes, common), 0) || 1;
  const levels = groupsOf(
    entries.toSorted((a, b) => b.level - a.level),
    ({ level }) => String(level),
  );

  const { values, isProven } = await solve({
    bounds: [...entries.map((entry) => Math.min(1, entry.ways.length)), ...ways.map(() => 1)],
    rows,
    goals: [
      ...levels.map((level) => ({ terms: eachOnce(level.map(({ own }) => own)) })),
      { terms: ways.map(({ column, option }) => [column, option.minutes / unit]) },
    ],
    preferred: entries.length <= mostForEveryTie ? entries.map(({ own }) => own) : [],
    start: [
      ...entries.map(({ id }) => Number(start.has(id))),
      ...ways.map(({ id, option }) => Number(start.get(id) === option)),
    ],
    ...limits,
  });
  const choice = new Map(ways.filter(({ column }) => values[column]).map(({ id, option }) => [id, option]));
  await swapTies(room, candidates, choice);
  return { choice, isProven };
}
