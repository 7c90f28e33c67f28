import type { Month } from '#contract/days.ts';
import type { ContractRow } from '#server/features/money/contracts/tables.ts';
import { declaredOn, psuRateOn, type PsuFacts, placedRateOn } from '#server/features/money/psu/rules.ts';
import { pricingDay, type RateIn } from './instalments.ts';

export type Priced = Pick<ContractRow, 'firstDay' | 'hourlyRate' | 'parentId' | 'householdParentId'> & {
  isPlaced?: boolean;
};

/** The PSU price that a contract would have in a month, and what it rests on. */
export function psuRateIn(psu: PsuFacts, contract: Priced, month: Month) {
  if (contract.isPlaced) return placedRateOn(psu, pricingDay(contract, month));
  return psuRateOn(psu, contract.parentId ?? contract.householdParentId, pricingDay(contract, month));
}

export function incomeIn(psu: PsuFacts, contract: Priced, month: Month) {
  if (contract.isPlaced) return 'known';
  const household = contract.parentId ?? contract.householdParentId;
  const declared = household ? declaredOn(psu, household, pricingDay(contract, month)) : undefined;
  if (!declared) return 'undeclared';
  return declared.monthlyResources === null ? 'unknown' : 'known';
}

/** For a contract that is billed by the hour: the price written on it, or else the scale's. */
export function ratesOf(psu: PsuFacts, contract: Priced): RateIn {
  return (month) => contract.hourlyRate ?? psuRateIn(psu, contract, month).hourlyRate;
}
