import { and, eq, gte, inArray } from 'drizzle-orm';
import { addDays, firstDayOf, monthOf, type Day, type Month } from '#contract/days.ts';
import { cmgLimits } from '#contract/features/money/allowances/rules.ts';
import type { ContractQuote, EndPreview, Price } from '#contract/features/money/contracts/endpoints.ts';
import {
  contractWarnings,
  endOf,
  monthsOf,
  monthsSpanned,
  type ContractWarning,
} from '#contract/features/money/contracts/rules.ts';
import { cents, toEuros, type Cents } from '#contract/money.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { skippedMonthsOf } from '#server/features/money/tariffs/month-weights.ts';
import { incomeIn, psuRateIn } from '#server/features/money/tariffs/prices.ts';
import { billShares } from '#server/features/people/children/tables.ts';
import { findPlacedChildren, linkedNannyIds } from '#server/features/people/index.ts';
import { checkRoom } from '#server/features/planning/index.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { daysFreedBy, daysGainedBy, plannedDaysOf } from './commands.ts';
import type { Change, Draft } from './drafts.ts';
import { amountsByMonth, priceOn, settlementFor, type Prices } from './pricing.ts';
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
    income_undeclared: scaled && incomeIn(psu, terms, monthOf(terms.firstDay)) === 'undeclared',
    income_unknown: scaled?.bound === 'unknown',
    scale_missing: scaled?.isScaleMissing,
  };
}

function monthTotals(prices: Prices, terms: Terms, cut?: Change): ContractQuote['months'] {
  const amountsOf = (plan?: Terms) => (plan ? amountsByMonth(prices, plan) : new Map<Month, Cents>());
  const signed = amountsOf(terms);
  const settled = amountsOf(cut?.after);
  const former = amountsOf(cut?.before);
  const months = new Set([
    ...monthsOf(terms),
    ...[...former.keys()].filter((month) => month >= monthOf(terms.firstDay)),
  ]);
  return [...months].map((month) => ({
    month,
    amount: toEuros(cents((signed.get(month) ?? 0) + (settled.get(month) ?? 0))),
    before: cut && toEuros(former.get(month) ?? cents(0)),
  }));
}

/** Nothing would show the child to any nanny. */
async function isUnseen(scope: Scope, { terms: { childId, nannyId }, sectionId }: Draft): Promise<boolean> {
  if (nannyId || sectionId || scope.center.teamSharesChildren) return false;
  const { placements } = only(await findPlacedChildren(scope, [childId]));
  return !placements.at(-1)?.sectionId && (await linkedNannyIds(scope, childId)).length === 0;
}

export function checkRoomFor(scope: Scope, { terms, sectionId }: Draft) {
  const { childId, firstDay } = terms;
  const move = sectionId ? { childIds: [childId], sectionId, from: firstDay } : undefined;
  return checkRoom(scope, { days: plannedDaysOf(terms).map((day) => ({ ...day, childId })), move });
}

export async function previewDraft(scope: Scope, draft: Draft): Promise<ContractQuote> {
  const { terms, cut } = draft;
  const { overCapacity } = await checkRoomFor(scope, draft);
  const prices = await loadPrices(scope.tx);
  const price = priceOn(prices, terms, terms.firstDay);
  const raised = {
    ...warningsOf(prices, terms, price),
    no_nanny: price.days > 0 && (await isUnseen(scope, draft)),
    over_capacity: overCapacity !== undefined,
    already_invoiced: await isInvoiced(scope, terms, terms.firstDay),
  };
  return {
    overCapacity,
    price,
    settlement: cut ? settlementFor(prices, cut.after) : null,
    skippedMonths: skippedMonthsOf(terms),
    months: monthTotals(prices, terms, cut),
    warnings: contractWarnings.filter((warning) => raised[warning]),
  };
}

export async function previewChanges(scope: Scope, id: string, changes: Change[]): Promise<EndPreview> {
  const prices = await loadPrices(scope.tx);
  const own = changes.find(({ after }) => after.id === id)?.after;
  const freed = daysFreedBy(changes);
  const gained = daysGainedBy(changes);
  const settlements = changes.flatMap(
    ({ after }) => (after.endReason === 'ended' && settlementFor(prices, after)) || [],
  );
  const [firstChanged] = [
    ...freed,
    ...gained,
    ...settlements.map(({ month }) => firstDayOf(month)),
  ].toSorted();
  const days = changes.flatMap(({ before, after }) =>
    plannedDaysOf(after, addDays(endOf(before), 1)).map((day) => ({ ...day, childId: after.childId })),
  );
  const { overCapacity } = await checkRoom(scope, { days });
  return {
    overCapacity,
    settlement: settlements[0] ?? null,
    freedDays: freed.filter((day) => !gained.includes(day)).length,
    regainedDays: gained.filter((day) => !freed.includes(day)).length,
    restoresId: changes.find(({ after }) => after.id === own?.amendsId)?.after.id ?? null,
    warnings: own && firstChanged && (await isInvoiced(scope, own, firstChanged)) ? ['already_invoiced'] : [],
  };
}
