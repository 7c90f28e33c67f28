import { daysBetween, eachDay, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { amendContract } from '#contract/features/contracts/endpoints.ts';
import {
  leaveWithin,
  minutesOf,
  monthsSpanned,
  reservationsOf,
  type Leave,
  type Slot,
} from '#contract/features/contracts/rules.ts';
import { limits } from '#contract/limits.ts';
import * as refuse from './messages.ts';
import type { ContractRow } from './tables.ts';

/* From what an admin typed to terms that can be signed. */

export type Terms = Omit<ContractRow, 'centerId' | 'id' | 'createdAt'>;

/** What a request says. The rest comes from the contract that it amends, or from the defaults. */
export type Wish = Omit<Input<typeof amendContract>, 'id' | 'firstDay' | 'lastDay'> &
  Pick<Terms, 'childId' | 'firstDay' | 'lastDay' | 'tariff'>;

export function checkPeriod({ firstDay, lastDay }: Pick<Terms, 'firstDay' | 'lastDay'>): void {
  if (lastDay < firstDay) throw refuse.endsBeforeStart();
  if (daysBetween(firstDay, lastDay) >= limits.rangeDays) throw refuse.tooLong();
}

function checkedWeeks(weeks: Slot[][]): Slot[][] {
  for (const week of weeks) {
    if (new Set(week.map(({ weekday }) => weekday)).size < week.length) throw refuse.weekdayTwice();
    const reversed = week.find((slot) => minutesOf(slot) <= 0);
    if (reversed) throw refuse.hoursReversed(reversed);
  }
  return weeks.flat().length === 0
    ? [[]]
    : weeks.map((week) => week.toSorted((a, b) => a.weekday - b.weekday));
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
    householdParentId: tariff === 'psu' && !parentId ? household : null,
  };
}

export function termsOf(wish: Wish, closedDays: Day[], amended?: ContractRow): Terms {
  const { childId, firstDay, lastDay, kind = amended?.kind ?? 'regular' } = wish;
  const months = monthsSpanned(firstDay, lastDay);
  const { instalments = months } = wish;
  const hasInstalments = kind === 'regular' && wish.tariff !== 'per_day';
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
    instalments: hasInstalments ? instalments : 1,
    amendsId: amended?.id ?? null,
    endedOn: null,
    endReason: null,
    ...priceTerms(wish, amended),
  };
  if (terms.instalments > months) throw refuse.tooManyInstalments(months);
  const signed = withoutLeaveDays(terms);
  if (kind === 'regular' && reservationsOf(signed).length === 0)
    throw reservationsOf(terms).length === 0 ? refuse.nothingReserved() : refuse.tooMuchLeave();
  return signed;
}
