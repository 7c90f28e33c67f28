import { and, eq, gte, inArray } from 'drizzle-orm';
import { addDays, monthOf, type Day } from '#contract/days.ts';
import { cmgLimits } from '#contract/features/allowances/rules.ts';
import type { ContractQuote, EndPreview, Price } from '#contract/features/contracts/endpoints.ts';
import { contractWarnings, monthsSpanned, type ContractWarning } from '#contract/features/contracts/rules.ts';
import { invoices } from '#server/features/billing/tables.ts';
import { billShares } from '#server/features/children/tables.ts';
import { psuRateIn } from '#server/features/tariffs/prices.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { daysFreedBy } from './commands.ts';
import type { Cut, Draft } from './drafts.ts';
import { priceOn, settlementFor, type Prices } from './pricing.ts';
import { loadPrices } from './queries.ts';
import type { Terms } from './terms.ts';

/** Whether a change from `day` reaches a month that one of the child's payers has had an invoice for. */
async function isInvoiced({ tx }: Scope, { childId, parentId }: Terms, day: Day): Promise<boolean> {
  const sharers = tx
    .select({ id: billShares.parentId })
    .from(billShares)
    .where(eq(billShares.childId, childId));
  const ofPayer = parentId ? eq(invoices.parentId, parentId) : inArray(invoices.parentId, sharers);
  return (await tx.$count(invoices, and(ofPayer, gte(invoices.month, monthOf(day))))) > 0;
}

function warningsOf({ psu }: Prices, terms: Terms, price: Price): Partial<Record<ContractWarning, boolean>> {
  const followsScale = terms.tariff === 'psu' && terms.hourlyRate === null;
  const scaled = followsScale ? psuRateIn(psu, terms, monthOf(terms.firstDay)) : undefined;
  const monthlyHours = price.monthlyHours || price.hours / monthsSpanned(terms.firstDay, terms.lastDay);
  return {
    cmg_rate: terms.tariff === 'hourly' && (terms.hourlyRate ?? 0) > cmgLimits.hourlyRate,
    cmg_hours: terms.tariff === 'hourly' && price.days > 0 && monthlyHours < cmgLimits.hours,
    income_unknown: scaled?.bound === 'unknown',
    scale_missing: scaled?.isScaleMissing,
    no_nanny: price.days > 0 && !terms.nannyId,
  };
}

export async function previewDraft(scope: Scope, { terms, cut }: Draft): Promise<ContractQuote> {
  const prices = await loadPrices(scope.tx);
  const price = priceOn(prices, terms, terms.firstDay);
  const raised = {
    ...warningsOf(prices, terms, price),
    already_invoiced: await isInvoiced(scope, terms, terms.firstDay),
  };
  return {
    price,
    settlement: cut ? settlementFor(prices, cut.after) : null,
    warnings: contractWarnings.filter((warning) => raised[warning]),
  };
}

export async function previewCuts(scope: Scope, cuts: Cut[]): Promise<EndPreview> {
  const { after } = only(cuts);
  const settlement = settlementFor(await loadPrices(scope.tx), after);
  const firstChanged = settlement ? after.endedOn : addDays(after.endedOn, 1);
  return {
    settlement,
    freedDays: daysFreedBy(cuts).length,
    warnings: (await isInvoiced(scope, after, firstChanged)) ? ['already_invoiced'] : [],
  };
}
