import { daysBetween, weekdayOf, type Day } from '#contract/days.ts';
import { endOf, isInForce, weekOn } from '#contract/features/money/contracts/rules.ts';
import { groupBy } from '#contract/lists.ts';
import type { ContractRow } from '#server/features/money/contracts/tables.ts';
import type { Plan } from './instalments.ts';
import type { Priced } from './prices.ts';

/* Whose contract a day goes on when none reserved it. */

export type Contract = Plan & Priced & Pick<ContractRow, 'id' | 'childId' | 'tariff'>;

/** For this long after their contract, a guardian may still be the one who brings the child. */
export const formerHolderDays = 365;

/** For this long before their contract, a guardian may already bring the child, if no other contract is in force. */
export const nextHolderDays = 31;

export function inOrder(a: Contract, b: Contract): number {
  return `${a.firstDay} ${a.id}` < `${b.firstDay} ${b.id}` ? -1 : 1;
}

const daysInWeek = 7;

/** For gaps in days, which are below zero before the day: the nearest first, then the earlier. */
const nearestFirst = (a: number, b: number) => Math.abs(a) - Math.abs(b) || a - b;

/** The gap from `day` to the contract's nearest day of that week. */
function gapTo(contract: Contract, day: Day): number {
  const gaps = weekOn(contract, day).map(({ weekday }) => weekday - weekdayOf(day));
  return gaps.toSorted(nearestFirst)[0] ?? daysInWeek;
}

/** First a contract that would usually have the day, then one with no weekly hours, then the one with the nearest day. */
function strongestClaimFirst(day: Day) {
  const usuallyHasIt = (contract: Contract) => Number(gapTo(contract, day) === 0);
  const hasNoHours = (contract: Contract) => Number(contract.weeks.flat().length === 0);
  return (a: Contract, b: Contract) =>
    usuallyHasIt(b) - usuallyHasIt(a) ||
    hasNoHours(b) - hasNoHours(a) ||
    nearestFirst(gapTo(a, day), gapTo(b, day)) ||
    inOrder(a, b);
}

function hasLatelyEnded(contract: Contract, day: Day): boolean {
  const end = endOf(contract);
  const hasRun = contract.firstDay <= end && end < day;
  return (
    hasRun &&
    contract.parentId !== null &&
    contract.endReason !== 'amended' &&
    daysBetween(end, day) <= formerHolderDays
  );
}

function startsSoon(contract: Contract, day: Day): boolean {
  const { firstDay } = contract;
  return day < firstDay && firstDay <= endOf(contract) && daysBetween(day, firstDay) <= nextHolderDays;
}

/**
 * One contract for each household that could owe the day. None when no contract is in force, unless the day lies
 * between one household's contract and another's.
 */
export function claimsOn(contracts: readonly Contract[], day: Day): Contract[] {
  const running = contracts.filter((contract) => isInForce(contract, day)).toSorted(strongestClaimFirst(day));
  const current =
    running.length > 0
      ? running
      : contracts.filter((contract) => startsSoon(contract, day)).toSorted(inOrder);
  if (current.length === 0) return [];
  const former = contracts
    .filter((contract) => hasLatelyEnded(contract, day))
    .toSorted((a, b) => endOf(b).localeCompare(endOf(a)) || inOrder(a, b));
  const claims = [...groupBy([...current, ...former], ({ parentId }) => parentId).values()].flatMap(
    (theirs) => theirs.slice(0, 1),
  );
  return running.length > 0 || (former.length > 0 && claims.length > 1) ? claims : [];
}
