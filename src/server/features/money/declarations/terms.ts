import { toEuros } from '#contract/money.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { ratesIn } from './estimate.ts';
import { found } from '#server/platform/refusal.ts';
import { disabilities, fundingRates, fundingTerms } from './tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { bottomOverTop } from './messages.ts';
import type * as api from '#contract/features/money/declarations/endpoints.ts';
import { and, desc, eq, isNull, lte } from 'drizzle-orm';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';

/* The figures that a centre enters for the CAF. */

export async function loadTerms(tx: Tx, year: number) {
  const [row] = await tx
    .select()
    .from(fundingTerms)
    .where(lte(fundingTerms.year, year))
    .orderBy(desc(fundingTerms.year))
    .limit(1);
  const { schemeShare = 100, mealsAndNappies = true } = row ?? {};
  const { teachingDays = 0, hourlyCost = null } = row?.year === year ? row : {};
  return { schemeShare, mealsAndNappies, teachingDays, hourlyCost, isStated: row !== undefined };
}

export async function describeTerms({ tx }: Scope, { year }: { year: number }): Promise<api.FundingTerms> {
  const { hourlyCost, ...terms } = await loadTerms(tx, year);
  return { ...terms, hourlyCost: hourlyCost === null ? null : toEuros(hourlyCost) };
}

export async function setTerms(
  { tx }: Scope,
  { year, was: _was, ...changes }: Input<typeof api.setFundingTerms>,
): Promise<void> {
  await takeTurn(tx, 'funding');
  const { isStated: _, ...row } = { ...(await loadTerms(tx, year)), ...changes };
  await tx
    .insert(fundingTerms)
    .values({ year, ...row })
    .onConflictDoUpdate({ target: [fundingTerms.centerId, fundingTerms.year], set: row });
}

export const loadRates = async (tx: Tx, year: number) => ratesIn(year, await tx.select().from(fundingRates));

export async function describeRates({ tx }: Scope, { year }: { year: number }): Promise<api.Rates> {
  const rates = await loadRates(tx, year);
  return {
    ...rates,
    topWithSupplies: toEuros(rates.topWithSupplies),
    bottomWithSupplies: toEuros(rates.bottomWithSupplies),
    top: toEuros(rates.top),
    bottom: toEuros(rates.bottom),
    mixBonuses: rates.mixBonuses.map(({ upTo, amount }) => ({
      upTo: toEuros(upTo),
      amount: toEuros(amount),
    })),
  };
}

export async function setRates(
  { tx }: Scope,
  { year, was: _was, ...changes }: Input<typeof api.setRates>,
): Promise<void> {
  await takeTurn(tx, 'funding');
  const {
    fromYear: _from,
    isConfirmed: _confirmed,
    ...rates
  } = { ...(await loadRates(tx, year)), ...changes };
  if (rates.bottom > rates.top) throw bottomOverTop('bottom');
  if (rates.bottomWithSupplies > rates.topWithSupplies) throw bottomOverTop('bottomWithSupplies');
  await tx
    .insert(fundingRates)
    .values({ year, rates })
    .onConflictDoUpdate({ target: [fundingRates.centerId, fundingRates.year], set: { rates } });
}

export async function removeRates({ tx }: Scope, { year }: { year: number }): Promise<void> {
  found((await tx.delete(fundingRates).where(eq(fundingRates.year, year)).returning())[0]);
}

export async function setDisability(
  { tx }: Scope,
  { id: childId, hasDisability }: Input<typeof api.setDisability>,
) {
  const [child] = await tx
    .select()
    .from(children)
    .where(and(eq(children.id, childId), isNull(children.erasedAt)));
  found(child);
  if (hasDisability) await tx.insert(disabilities).values({ childId }).onConflictDoNothing();
  else await tx.delete(disabilities).where(eq(disabilities.childId, childId));
  return { hasDisability };
}
