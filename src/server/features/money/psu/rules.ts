import { cents } from '#contract/money.ts';
import type { Day } from '#contract/days.ts';
import type { StructureKind } from '#contract/features/identity/centers/rules.ts';
import { psuRate, type Household, type PsuRate, type ScaleRow } from '#contract/features/money/psu/rules.ts';
import { shippedScale } from './shipped-scale.ts';

export type DatedHousehold = Household & { from: Day };

/** All that a PSU price depends on. */
export interface PsuFacts {
  kind: StructureKind;
  /** The centre's own rows of the scale. */
  edits: ScaleRow[];
  /** By guardian, oldest first. */
  households: Partial<Record<string, DatedHousehold[]>>;
}

const undeclared: Household = { monthlyResources: null, children: 1, disabledChildren: 0 };

/** The shipped rows and the centre's own, oldest first. */
export function scaleWith(edits: readonly ScaleRow[]): ScaleRow[] {
  const kept = shippedScale.filter((row) => !edits.some(({ from }) => from === row.from));
  return [...kept, ...edits].toSorted((a, b) => (a.from < b.from ? -1 : 1));
}

export function declaredOn(facts: PsuFacts, parentId: string, day: Day): DatedHousehold | undefined {
  return facts.households[parentId]?.findLast(({ from }) => from <= day);
}

/** The price for the household of guardian `parentId`. Until it has declared anything, it pays the highest. */
export function psuRateOn(facts: PsuFacts, parentId: string | null, day: Day): PsuRate {
  const declared = parentId ? declaredOn(facts, parentId, day) : undefined;
  return psuRate(scaleWith(facts.edits), facts.kind, declared ?? undeclared, day);
}

/** A child placed by child welfare pays the floor at the one-child rate. */
export function placedRateOn(facts: PsuFacts, day: Day): PsuRate {
  return psuRate(scaleWith(facts.edits), facts.kind, { ...undeclared, monthlyResources: cents(0) }, day);
}
