import type { Cents } from '#contract/money.ts';
import { and, eq, sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/psu/endpoints.ts';
import { scaleOn } from '#contract/features/money/psu/rules.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { ceilingUnderFloor, tooManyDisabled } from './messages.ts';
import { loadPsuFacts } from './queries.ts';
import { declaredOn, scaleWith, type DatedHousehold } from './rules.ts';
import { households, psuScales } from './tables.ts';

export async function saveScaleRow({ tx }: Scope, { from, ...changes }: Input<typeof api.saveScaleRow>) {
  await takeTurn(tx, 'psu scale');
  const inForce = scaleOn(scaleWith((await loadPsuFacts(tx, sql`false`)).edits), from);
  const { floor, ceiling, collective, family } = { ...inForce, ...changes };
  if (ceiling < floor) throw ceilingUnderFloor();
  const row = { floor, ceiling, collective, family };
  await tx
    .insert(psuScales)
    .values({ fromDay: from, ...row })
    .onConflictDoUpdate({ target: [psuScales.centerId, psuScales.fromDay], set: row });
}

export async function removeScaleRow({ tx }: Scope, from: Day): Promise<void> {
  found((await tx.delete(psuScales).where(eq(psuScales.fromDay, from)).returning())[0]);
}

export async function declare(
  { tx }: Scope,
  {
    parentId,
    from,
    yearlyResources = null,
    ...changes
  }: Input<typeof api.declare> & { yearlyResources?: Cents | null },
): Promise<DatedHousehold> {
  await takeTurn(tx, `household ${parentId}`);
  const inForce = declaredOn(await loadPsuFacts(tx, sql`parent_id = ${parentId}`), parentId, from);
  const { monthlyResources = null, children, disabledChildren = 0 } = { ...inForce, ...changes };
  if (children === undefined) throw invalid({ children: requiredField });
  if (disabledChildren > children) throw tooManyDisabled();
  const row = { monthlyResources, yearlyResources, children, disabledChildren };
  await tx
    .insert(households)
    .values({ parentId, fromDay: from, ...row })
    .onConflictDoUpdate({ target: [households.centerId, households.parentId, households.fromDay], set: row });
  return { from, ...row };
}

export async function removeDeclaration({ tx }: Scope, parentId: string, from: Day): Promise<void> {
  const isThatOne = and(eq(households.parentId, parentId), eq(households.fromDay, from));
  found((await tx.delete(households).where(isThatOne).returning())[0]);
}
