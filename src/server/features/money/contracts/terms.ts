import { daysBetween, eachDay, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { amendContract } from '#contract/features/money/contracts/endpoints.ts';
import {
  firstPaidDay,
  leaveWithin,
  monthsOf,
  reservationsOf,
  type Leave,
  type SettlingIn,
} from '#contract/features/money/contracts/rules.ts';
import type { Slot } from '#contract/hours.ts';
import { limits } from '#contract/limits.ts';
import { instalmentWeights } from '#server/features/money/tariffs/instalments.ts';
import {
  isWholeForPart,
  partOfMonth,
  reservesNothingIn,
  skippedMonthsOf,
  weighMonths,
  type Spreading,
} from '#server/features/money/tariffs/month-weights.ts';
import { checkedWeek } from '#server/platform/hours.ts';
import * as refuse from './messages.ts';
import type { ContractRow } from './tables.ts';

/* From what an admin typed to terms that can be signed. */

export type Terms = Omit<ContractRow, 'centerId' | 'id' | 'createdAt'>;

/** What a request says. The rest comes from the contract that it amends, or from the defaults. */
export type Wish = Omit<Input<typeof amendContract>, 'id' | 'sectionId' | 'firstDay' | 'lastDay'> &
  Pick<Terms, 'childId' | 'firstDay' | 'lastDay' | 'tariff'>;

export function checkPeriod({ firstDay, lastDay }: Pick<Terms, 'firstDay' | 'lastDay'>): void {
  if (lastDay < firstDay) throw refuse.endsBeforeStart();
  if (daysBetween(firstDay, lastDay) >= limits.rangeDays) throw refuse.tooLong();
}

const checkedWeeks = (weeks: Slot[][]) =>
  weeks.flat().length === 0 ? [[]] : weeks.map((week) => checkedWeek(week, 'weeks'));

/** A settling-in that is inherited lapses once it is over. */
function checkedSettlingIn(wish: Wish, inherited: SettlingIn | null): SettlingIn | null {
  const settlingIn = either(wish.settlingIn, inherited);
  if (!settlingIn || (settlingIn.lastDay < wish.firstDay && settlingIn.lastDay === inherited?.lastDay))
    return null;
  if (settlingIn.lastDay < wish.firstDay || settlingIn.lastDay > wish.lastDay)
    throw refuse.outsidePeriod('settlingIn.lastDay', wish.firstDay, wish.lastDay);
  return settlingIn;
}

/** What an amendment that says nothing of its instalments keeps of the earlier ones. */
function inheritedSpreading(terms: Terms, amended?: ContractRow): Spreading {
  const count = amended ? instalmentWeights(amended).length : 0;
  if (!amended || count === 0) return { skipped: [], isEqual: false };
  const skipped = skippedMonthsOf(amended).filter((month) => partOfMonth(amended, month) > 0);
  const isSamePeriod = terms.firstDay === amended.firstDay && terms.lastDay === amended.lastDay;
  const isEqual = isSamePeriod && monthsOf(amended).some((month) => isWholeForPart(amended, month));
  // From the first day it mends a mistake, and a number of instalments that was chosen stays.
  if (terms.firstDay === amended.firstDay && skipped.length > 0)
    return { skipped: isSamePeriod ? skipped : [], count, isEqual };
  return { skipped: skipped.filter((month) => reservesNothingIn(terms, month)), isEqual };
}

function checkedWeights(terms: Terms, { instalments, skippedMonths }: Wish, amended?: ContractRow): number[] {
  const months = monthsOf(terms);
  const stray = skippedMonths?.find((month) => !months.includes(month));
  if (stray) throw refuse.monthOutsidePeriod(stray);
  const billable = months.filter((month) => !skippedMonths?.includes(month)).length;
  if (instalments && instalments > billable) throw refuse.tooManyInstalments(billable);

  const inherited = inheritedSpreading(terms, amended);
  const chosen = {
    skipped: skippedMonths ?? [],
    count: instalments,
    isEqual: Boolean(instalments) || inherited.isEqual,
  };
  const weights = weighMonths(terms, instalments || skippedMonths ? chosen : inherited);
  if (weights.every((weight) => weight === 0)) throw refuse.noInstalmentLeft();

  return weights;
}

/** A period outside the contract is a slip of the pen, unless it comes from the contract that is amended. */
function checkedLeave(wish: Wish, inherited: Leave[]): Leave[] {
  const { leave = inherited } = wish;
  for (const [index, period] of leave.entries()) {
    const { firstDay, lastDay } = period;
    if (lastDay < firstDay) throw refuse.endsBeforeStart(`leave.${index}.lastDay`);
    const isInherited = inherited.some((it) => it.firstDay === firstDay && it.lastDay === lastDay);
    if (!isInherited && leaveWithin([period], wish).length === 0)
      throw refuse.outsidePeriod(`leave.${index}.firstDay`, wish.firstDay, wish.lastDay);
  }
  return leaveWithin(leave, wish);
}

/** A day of leave is not reserved, so no closure or absence can take it off a second time. */
function withoutLeaveDays(terms: Terms): Terms {
  const onLeave = terms.leave.flatMap(({ firstDay, lastDay }) => eachDay(firstDay, lastDay));
  return { ...terms, closedDays: [...new Set([...terms.closedDays, ...onLeave])].toSorted() };
}

const either = <Value>(given: Value | undefined, otherwise: Value) =>
  given === undefined ? otherwise : given;

function priceTerms(wish: Wish, amended?: ContractRow) {
  const { tariff } = wish;
  // A free price must not become an override of the scale because the tariff alone was changed.
  const keptRate = amended?.tariff === tariff ? amended.hourlyRate : null;
  const hourlyRate = tariff === 'per_day' ? null : either(wish.hourlyRate, keptRate);
  if (tariff === 'hourly' && hourlyRate === null) throw refuse.rateNeeded();
  const parentId = either(wish.parentId, amended?.parentId ?? null);
  const household = either(wish.householdParentId, amended?.householdParentId ?? null);
  return {
    tariff,
    hourlyRate,
    parentId,
    isPlaced: tariff === 'psu' && (wish.isPlaced ?? amended?.isPlaced ?? false),
    householdParentId: tariff === 'psu' && !parentId ? household : null,
  };
}

export function termsOf(wish: Wish, closedDays: Day[], amended?: ContractRow): Terms {
  const { childId, firstDay, lastDay, kind = amended?.kind ?? 'regular' } = wish;
  const terms: Terms = {
    childId,
    kind,
    firstDay,
    lastDay,
    closedDays,
    weeks: checkedWeeks(wish.weeks ?? amended?.weeks ?? []),
    cycleStart: amended?.weeks.length === 2 ? amended.cycleStart : firstDay,
    nannyId: either(wish.nannyId, amended?.nannyId ?? null),
    leave: checkedLeave(wish, amended?.leave ?? []),
    settlingIn: checkedSettlingIn(wish, amended?.settlingIn ?? null),
    monthWeights: [],
    billedElsewhere: {},
    resumesUntil: null,
    endBeforeExit: null,
    amendsId: amended?.id ?? null,
    endedOn: null,
    endReason: null,
    ...priceTerms(wish, amended),
  };

  const signed = withoutLeaveDays(terms);
  if (kind === 'occasional') return signed;
  if (reservationsOf(terms).length === 0) throw refuse.nothingReserved();
  if (reservationsOf(signed).length === 0) throw refuse.tooMuchLeave();
  if (reservationsOf(signed, firstPaidDay(signed)).length === 0) throw refuse.settlingInTooLong();
  return wish.tariff === 'per_day'
    ? signed
    : { ...signed, monthWeights: checkedWeights(signed, wish, amended) };
}
