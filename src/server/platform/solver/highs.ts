import loadHighs from 'highs';
import {
  eachOnce,
  valueOf,
  type Goal,
  type Program,
  type Constraint,
  type Solution,
  type Solve,
} from './program.ts';

/* Solving blocks its thread: features call it through `solve`. */

type Highs = Awaited<ReturnType<typeof loadHighs>>;

/** Measured on the benchmark's programs, which are small and dense: these steps cost them more than they save. */
const tuning = {
  output_flag: false,
  mip_rel_gap: 0,
  presolve: 'off',
  mip_pscost_minreliable: 0,
  mip_pool_soft_limit: 20,
  mip_allow_cut_separation_at_nodes: false,
  mip_detect_symmetry: false,
  mip_heuristic_run_feasibility_jump: false,
  mip_heuristic_run_rins: false,
  mip_heuristic_run_root_reduced_cost: false,
} as const;

let loading: Promise<Highs> | undefined;

function modelOf(highs: Highs, bounds: number[], rows: Constraint[], { terms }: Goal) {
  const costs = bounds.map(() => 0);
  for (const [column, weight] of terms) costs[column] = (costs[column] ?? 0) + weight;
  let end = 0;
  return {
    numCols: bounds.length,
    numRows: rows.length,
    sense: highs.constants.objectiveSense.maximize,
    colCost: costs,
    colLower: bounds.map(() => 0),
    colUpper: bounds,
    rowLower: rows.map(({ min = -Infinity }) => min),
    rowUpper: rows.map(({ max = Infinity }) => max),
    matrix: {
      format: 'csr' as const,
      numRows: rows.length,
      numCols: bounds.length,
      starts: [0, ...rows.map((row) => (end += row.terms.length))],
      indices: rows.flatMap((row) => row.terms.map(([column]) => column)),
      values: rows.flatMap((row) => row.terms.map(([, weight]) => weight)),
    },
    integrality: bounds.map(() => highs.constants.variableType.integer),
  };
}

const meets = (rows: Constraint[], values: number[]) =>
  rows.every(
    ({ terms, min = -Infinity, max = Infinity }) =>
      min <= valueOf(terms, values) && valueOf(terms, values) <= max,
  );

/** Gives `start` back unless it finds better. */
function improve(
  highs: Highs,
  { bounds, rows, start, nodes, seconds }: Omit<Program, 'goals'>,
  goal: Goal,
): Solution {
  if (seconds <= 0) return { values: start, isProven: false };
  return highs.withModel(modelOf(highs, bounds, rows, goal), (model) => {
    const mip_abs_gap = (goal.tolerance ?? 0) + 0.5;
    model.options.set({ ...tuning, time_limit: seconds, mip_max_nodes: nodes, mip_abs_gap });
    model.setSolution({ colValue: start });
    model.run();
    const values = Array.from(model.getSolution().colValue, (value) => Math.round(value) + 0);
    const isSound = meets(rows, values);
    const isBetter = isSound && valueOf(goal.terms, values) > valueOf(goal.terms, start);
    return {
      values: isBetter ? values : start,
      isProven: isSound && model.getModelStatus() === highs.constants.modelStatus.optimal,
    };
  });
}

/**
 * Asks for the first preferred column that could be won without losing an earlier one. Each such column has a
 * switch: at most one is on, and it keeps all that was held before it.
 */
function withSwitches(bounds: number[], rows: Constraint[], start: number[], preferred: number[]) {
  const missing = preferred.flatMap((column, rank) =>
    start[column] || !bounds[column] ? [] : [{ column, rank }],
  );
  const switches = missing.map((it, index) => ({ ...it, switch: bounds.length + index }));
  const after = (rank: number) => switches.filter((it) => it.rank > rank).map((it) => it.switch);
  const added: Constraint[] = [
    { terms: eachOnce(after(-1)), max: 1 },
    ...switches.map((it): Constraint => ({
      terms: [
        [it.column, 1],
        [it.switch, -1],
      ],
      min: 0,
    })),
    ...preferred.flatMap((column, rank): Constraint[] =>
      start[column] ? [{ terms: [[column, 1], ...eachOnce(after(rank), -1)], min: 0 }] : [],
    ),
  ];
  return {
    bounds: [...bounds, ...switches.map(() => 1)],
    rows: [...rows, ...added],
    start: [...start, ...switches.map(() => 0)],
    goal: { terms: switches.map((it) => [it.switch, preferred.length - it.rank]) } satisfies Goal,
  };
}

export const solveHere: Solve = async ({ bounds, goals, preferred = [], nodes, ...program }, onProgress) => {
  const deadline = performance.now() + program.seconds * 1000;
  const highs = await (loading ??= loadHighs());
  const limits = () => ({ nodes, seconds: (deadline - performance.now()) / 1000 });
  const rows = [...program.rows];
  let values = program.start;
  let isProven = true;

  for (const [rank, goal] of goals.entries()) {
    const ceiling = goal.terms.reduce(
      (total, [column, weight]) => total + Math.max(0, weight * (bounds[column] ?? 0)),
      0,
    );
    if (valueOf(goal.terms, values) < ceiling) {
      const found = improve(highs, { bounds, rows, start: values, ...limits() }, goal);
      values = found.values;
      isProven &&= found.isProven;
    }
    rows.push({ terms: goal.terms, min: valueOf(goal.terms, values) });
    onProgress?.((rank + 1) / goals.length);
  }

  // Favouring the early ones as a whole settles most ties at once.
  if (isProven && preferred.some((column) => !values[column]))
    ({ values } = improve(
      highs,
      { bounds, rows, start: values, ...limits() },
      { terms: preferred.map((column, rank) => [column, preferred.length - rank]) },
    ));
  for (let isSettled = false; isProven && !isSettled;) {
    const { goal, ...trial } = withSwitches(bounds, rows, values, preferred);
    if (goal.terms.length === 0) break;
    const found = improve(highs, { ...trial, ...limits() }, goal);
    isSettled = valueOf(goal.terms, found.values) === 0;
    values = found.values.slice(0, bounds.length);
    ({ isProven } = found);
  }
  return { values, isProven };
};
