import { daysBetween, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { amendContract } from '#contract/features/contracts/endpoints.ts';
import { leaveLeft, minutesOf, monthsSpanned, type Slot } from '#contract/features/contracts/rules.ts';
import { limits } from '#contract/limits.ts';
import { cents } from '#contract/money.ts';
import { quote } from '#server/features/tariffs/instalments.ts';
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
  const { leaveWeeks = amended ? leaveLeft(amended, firstDay) : 0, instalments = months } = wish;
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
    leaveWeeks: hasInstalments ? leaveWeeks : 0,
    instalments: hasInstalments ? instalments : 1,
    amendsId: amended?.id ?? null,
    endedOn: null,
    endReason: null,
    ...priceTerms(wish, amended),
  };
  if (terms.instalments > months) throw refuse.tooManyInstalments(months);
  const { days, minutes } = quote(terms, cents(0));
  if (kind === 'regular' && days === 0) throw refuse.nothingReserved();
  if (kind === 'regular' && minutes === 0) throw refuse.tooMuchLeave();
  return terms;
}
