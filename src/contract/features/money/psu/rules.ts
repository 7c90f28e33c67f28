import { yearOf, type Day } from '#contract/days.ts';
import { cents, toCents, type Cents, type Euros } from '#contract/money.ts';
import type { StructureKind } from '#contract/features/identity/centers/rules.ts';

/** The scale's columns: each starts at this many dependent children and runs until the next. */
export const familySizes = [1, 2, 3, 4, 6, 8] as const;
export const maxChildren = 30;
/** 1 %, in millionths: sixteen times the highest rate, and still a guard against a slipped comma. */
export const maxEffort = 10_000;

type EffortTable = 'collective' | 'family';

export interface ScaleRow {
  from: Day;
  floor: Cents;
  ceiling: Cents;
  /** Effort rates in millionths (619 is 0.0619 %), one for each of `familySizes`. */
  collective: number[];
  family: number[];
}

export interface Household {
  /** Null: unknown, which takes the ceiling. */
  monthlyResources: Cents | null;
  children: number;
  /** How many of the dependent children have the disability allowance (AEEH). */
  disabledChildren: number;
}

export interface PsuRate {
  hourlyRate: Cents;
  /** Held between the floor and the ceiling. */
  resources: Cents;
  /** Why `resources` is not what the household declared. */
  bound: 'floor' | 'ceiling' | 'unknown' | null;
  countedChildren: number;
  /** In millionths. */
  effort: number;
  scaleFrom: Day;
  /** The year has no row, so another year's was used. */
  isScaleMissing: boolean;
}

export function effortTableOf(kind: StructureKind): EffortTable {
  return kind === 'family_creche' ? 'family' : 'collective';
}

/** The row in force, or the oldest for a day before it. `scale` is oldest first. */
export function scaleOn<Row extends { from: Day }>(scale: readonly Row[], day: Day): Row {
  const row = scale.findLast(({ from }) => from <= day) ?? scale[0];
  if (!row) throw new RangeError('The PSU scale has no row');
  return row;
}

export function hasScaleFor(scale: readonly { from: Day }[], year: number): boolean {
  return scale.some(({ from }) => yearOf(from) === year);
}

function heldBetween(declared: Cents | null, { floor, ceiling }: ScaleRow) {
  if (declared === null) return { resources: ceiling, bound: 'unknown' } as const;
  if (declared < floor) return { resources: floor, bound: 'floor' } as const;
  if (declared > ceiling) return { resources: ceiling, bound: 'ceiling' } as const;
  return { resources: declared, bound: null };
}

/** On integers, rounded half up: in floats, 5,000 € at 0.0619 % comes out a cent short. */
export function psuRate(
  scale: readonly ScaleRow[],
  kind: StructureKind,
  household: Household,
  day: Day,
): PsuRate {
  const row = scaleOn(scale, day);
  const { resources, bound } = heldBetween(household.monthlyResources, row);
  const countedChildren = household.children + household.disabledChildren;
  const effort = row[effortTableOf(kind)][familySizes.findLastIndex((size) => size <= countedChildren)];
  if (effort === undefined) throw new RangeError(`The scale has no rate for ${countedChildren} children`);
  return {
    hourlyRate: cents(Math.floor((resources * effort + 500_000) / 1_000_000)),
    resources,
    bound,
    countedChildren,
    effort,
    scaleFrom: row.from,
    isScaleMissing: yearOf(row.from) !== yearOf(day),
  };
}

export const monthlyOf = (yearlyResources: Cents) => cents(Math.round(yearlyResources / 12));

/** The scale as the API gives it, made ready for `psuRate`. */
export function scaleInCents(
  rows: readonly (Omit<ScaleRow, 'floor' | 'ceiling'> & Record<'floor' | 'ceiling', Euros>)[],
): ScaleRow[] {
  return rows.map((row) => ({ ...row, floor: toCents(row.floor), ceiling: toCents(row.ceiling) }));
}
