import { and, eq, gt, inArray, isNull, or, sql } from 'drizzle-orm';
import { monthOf } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/fees/endpoints.ts';
import { feeLimits } from '#contract/features/money/fees/rules.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import {
  alreadyAttached,
  beforeFirstPrice,
  endsBeforeStart,
  feeInUse,
  percentTooLarge,
  tooManyFees,
} from './messages.ts';
import { chainOf, mealDays } from './pricing.ts';
import { describeFee } from './queries.ts';
import { feeLinks, feePrices, fees } from './tables.ts';

async function holdFee(scope: Scope, id: string): Promise<api.Fee> {
  await takeTurn(scope.tx, 'fees');
  return describeFee(scope, { id });
}

export async function setPrice(
  scope: Scope,
  { id, from, amount }: Input<typeof api.setFeePrice>,
): Promise<void> {
  const { kind, prices } = await holdFee(scope, id);
  if (kind === 'percent' && Math.abs(amount) > 10_000) throw percentTooLarge();
  if (prices.filter((price) => price.from !== from).length >= feeLimits.prices)
    throw tooManyFees(feeLimits.prices);
  await scope.tx
    .insert(feePrices)
    .values({ feeId: id, fromMonth: from, amount })
    .onConflictDoUpdate({
      target: [feePrices.centerId, feePrices.feeId, feePrices.fromMonth],
      set: { amount },
    });
}

export async function createFee(
  scope: Scope,
  { name, kind, meal, excludedFrom = [], amount, from }: Input<typeof api.createFee>,
): Promise<{ id: string }> {
  const { tx, today } = scope;
  if ((await tx.$count(fees)) >= feeLimits.fees) throw tooManyFees(feeLimits.fees);
  const { id } = only(
    await tx
      .insert(fees)
      .values({ name, kind, excludedFrom, meal: kind === 'per_meal' ? meal : null })
      .returning(),
  );
  await setPrice(scope, { id, amount, from: from ?? monthOf(today) });
  return { id };
}

export async function changeFee(
  { tx }: Scope,
  { id, name, excludedFrom }: Input<typeof api.updateFee>,
): Promise<void> {
  if (name ?? excludedFrom) await tx.update(fees).set({ name, excludedFrom }).where(eq(fees.id, id));
}

export async function removeFee(scope: Scope, { id }: { id: string }): Promise<void> {
  if ((await holdFee(scope, id)).links.length > 0) throw feeInUse();
  await scope.tx.delete(fees).where(eq(fees.id, id));
}

/** In any month a child has one link to a fee, or else one for each of their contracts. */
export async function attachFee(
  scope: Scope,
  { id, childIds = [], contractIds = [], from, ...input }: Input<typeof api.attachFee>,
): Promise<void> {
  const { tx } = scope;
  const { kind, prices, links } = await holdFee(scope, id);
  const until = kind === 'once' ? from : (input.until ?? null);
  if (childIds.length + contractIds.length === 0) throw invalid({ childIds: requiredField });
  if (until && until < from) throw endsBeforeStart();
  if (from < only(prices).from) throw beforeFirstPrice(only(prices).from);

  const signed = await tx.select().from(contracts);
  const known = await tx
    .select({ id: children.id, name: children.name })
    .from(children)
    .where(isNull(children.erasedAt));
  const wanted = [
    ...[...new Set(childIds)].map((childId) => ({ childId, contractId: null })),
    ...[...new Set(contractIds)].map((contractId) => ({
      contractId,
      childId: found(
        signed.find((it) => it.id === contractId),
        'contractIds',
      ).childId,
    })),
  ];
  const taken = links
    .filter((link) => (link.until ?? from) >= from && link.from <= (until ?? link.from))
    .map(({ child, contractId }) => ({ childId: child.id, contractId }));
  for (const { childId, contractId } of wanted) {
    const { name } = found(
      known.find((child) => child.id === childId),
      'childIds',
    );
    const theirs = signed.filter((it) => it.childId === childId);
    const isSame = (other: string | null) =>
      !contractId || !other || chainOf(theirs, contractId).some((it) => it.id === other);
    if (taken.some((it) => it.childId === childId && isSame(it.contractId))) throw alreadyAttached(name);
    taken.push({ childId, contractId });
  }
  await tx
    .insert(feeLinks)
    .values(wanted.map((target) => ({ ...target, feeId: id, fromMonth: from, untilMonth: until })));
}

export async function endLinks(
  scope: Scope,
  { id, linkIds, until }: Input<typeof api.endFeeLinks>,
): Promise<void> {
  await holdFee(scope, id);
  const chosen = and(eq(feeLinks.feeId, id), inArray(feeLinks.id, linkIds));
  await scope.tx.delete(feeLinks).where(and(chosen, gt(feeLinks.fromMonth, until)));
  await scope.tx
    .update(feeLinks)
    .set({ untilMonth: until })
    .where(and(chosen, or(isNull(feeLinks.untilMonth), gt(feeLinks.untilMonth, until))));
}

export const keepMeals: Eraser = async ({ tx }, { kind, id }) => {
  if (kind !== 'child') return;
  await tx
    .update(feeLinks)
    .set({
      keptMeals: mealDays(
        sql`to_char(date, 'YYYY-MM') between ${feeLinks.fromMonth} and coalesce(${feeLinks.untilMonth}, '2199-12')`,
      ),
    })
    .from(fees)
    .where(and(eq(fees.id, feeLinks.feeId), eq(fees.kind, 'per_meal'), eq(feeLinks.childId, id)));
};
