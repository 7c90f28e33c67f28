/* A problem in whole numbers, as plain data that can go to a worker. Its unknowns are columns, numbered from 0. */

export type Terms = [column: number, weight: number][];

export interface Constraint {
  terms: Terms;
  min?: number;
  max?: number;
}

export interface Goal {
  /** Whole weights. Their sum is made as high as possible, and then stays there for the later goals. */
  terms: Terms;
  /** The search stops this close to what could at best be reached. By default, it proves the best. */
  tolerance?: number;
}

export interface Program {
  /** The most that each column can be. The least is 0. */
  bounds: number[];
  rows: Constraint[];
  goals: Goal[];
  /** Columns of 0 or 1. Of two answers that are as good, the one with the first that differs wins. */
  preferred?: number[];
  /** An answer that meets every row, so that there is always one to give. */
  start: number[];
  /** The most nodes that each search visits. Unlike `seconds`, this stops it at the same point on every machine. */
  nodes: number;
  seconds: number;
}

export interface Solution {
  values: number[];
  /** No limit cut the search short. */
  isProven: boolean;
}

export type Solve = (program: Program, onProgress?: (share: number) => void) => Promise<Solution>;

export const valueOf = (terms: Terms, values: readonly number[]) =>
  terms.reduce((total, [column, weight]) => total + weight * (values[column] ?? 0), 0);

export const eachOnce = (columns: readonly number[], weight = 1): Terms =>
  columns.map((column) => [column, weight]);
