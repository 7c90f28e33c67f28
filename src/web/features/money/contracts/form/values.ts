import {
  addDays,
  addMonths,
  addMonthsToDay,
  firstDayOf,
  isDay,
  lastDayOf,
  monthOf,
  toMonth,
  yearOf,
  type Day,
  type Month,
} from '#contract/days.ts';
import type { Payload } from '#contract/endpoint.ts';
import type { quoteContract } from '#contract/features/money/contracts/endpoints.ts';
import {
  endOf,
  firstMondayOf,
  type ContractKind,
  type SettlingIn,
  type TariffKind,
} from '#contract/features/money/contracts/rules.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { type Slot } from '#contract/hours.ts';
import { usualHours } from '#web/features/planning/shared/span-fields.tsx';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import type { PricedContract } from '../api.ts';

export interface Values {
  childId: string;
  kind: ContractKind;
  firstDay: string;
  lastDay: string;
  weeks: Slot[][];
  nannyId: string;
  /** Left empty, the child stays where they are. */
  sectionId: string;
  tariff: TariffKind;
  hourlyRate: string;
  isPlaced: boolean;
  parentId: string;
  householdParentId: string;
  leave: { firstDay: string; lastDay: string }[];
  /** Left empty, it follows the period. */
  instalments: string;
  /** Null until they are chosen: the server then says which. */
  skippedMonths: Month[] | null;
  /** With no day, there is no settling-in. */
  settlingInUntil: string;
  settlingInBilling: SettlingIn['billing'];
}

export const activeGuardians = (child?: Child) =>
  (child?.guardians ?? [])
    .filter(({ archived }) => !archived)
    .map(({ parentId, name }) => ({ id: parentId, name }));

export function valuesForChild(child?: Child) {
  return {
    childId: child?.id ?? '',
    nannyId: child?.nannyIds[0] ?? '',
    parentId: '',
    householdParentId: activeGuardians(child)[0]?.id ?? '',
  };
}

/** The people of an earlier contract, unless they are no longer the child's. */
export function withPresentPeople(values: Values, child?: Child): Values {
  const usual = valuesForChild(child);
  const isGuardian = (parentId: string) => activeGuardians(child).some(({ id }) => id === parentId);
  const { nannyId, parentId, householdParentId } = values;
  return {
    ...values,
    nannyId: !usual.nannyId || child?.nannyIds.includes(nannyId) ? nannyId : usual.nannyId,
    parentId: isGuardian(parentId) ? parentId : usual.parentId,
    householdParentId: isGuardian(householdParentId) ? householdParentId : usual.householdParentId,
  };
}

/** A nursery's year ends in August. One that is signed in August is for the year to come. */
export function newValues(today: Day, child?: Child): Values {
  const year = yearOf(addMonths(monthOf(today), 5));
  return {
    ...valuesForChild(child),
    kind: 'regular',
    sectionId: '',
    firstDay: today,
    lastDay: lastDayOf(toMonth(year, 8)),
    weeks: [[1, 2, 3, 4, 5].map((weekday) => ({ weekday, ...usualHours }))],
    tariff: 'psu',
    hourlyRate: '',
    isPlaced: false,
    leave: [],
    instalments: '',
    skippedMonths: null,
    settlingInUntil: '',
    settlingInBilling: 'attended',
  };
}

/** A free place that the address describes: its first day, weekdays, hours and section. */
export function offeredValues(today: Day, offer: URLSearchParams): Values {
  const firstDay = offer.get('firstDay') ?? '';
  const hours = { start: offer.get('start') ?? usualHours.start, end: offer.get('end') ?? usualHours.end };
  const weekdays = [1, 2, 3, 4, 5, 6, 7].filter((weekday) =>
    offer.get('weekdays')?.includes(String(weekday)),
  );
  return {
    ...newValues(isDay(firstDay) ? firstDay : today),
    weeks: [weekdays.map((weekday) => ({ weekday, ...hours }))],
    sectionId: offer.get('sectionId') ?? '',
  };
}

/** From the start of next month, if the contract runs by then. */
export function amendmentValues(contract: PricedContract, today: Day, language: string): Values {
  const { child, kind, firstDay, weeks, nanny, billing } = contract;
  const lastDay = endOf(contract);
  const isWithin = (day: Day) => firstDay <= day && day <= lastDay;
  return {
    childId: child.id,
    kind,
    firstDay: [firstDayOf(addMonths(monthOf(today), 1)), today].find(isWithin) ?? firstDay,
    lastDay,
    weeks,
    nannyId: nanny?.id ?? '',
    sectionId: '',
    tariff: billing.tariff,
    hourlyRate: billing.hourlyRate === null ? '' : amountText(billing.hourlyRate, language),
    parentId: billing.parent?.id ?? '',
    isPlaced: billing.isPlaced,
    householdParentId: billing.householdParentId ?? '',
    leave: contract.leave,
    instalments: '',
    skippedMonths: null,
    settlingInUntil: contract.settlingIn?.lastDay ?? '',
    settlingInBilling: contract.settlingIn?.billing ?? 'attended',
  };
}

/** The same terms for the next twelve months. A new contract starts on its week A, so the weeks may swap. */
export function renewalValues(contract: PricedContract, language: string): Values {
  const firstDay = addDays(contract.lastDay, 1);
  const startsOnB = firstMondayOf({ ...contract, firstDay }, 0) > firstDay;
  return {
    ...amendmentValues(contract, firstDay, language),
    firstDay,
    lastDay: addDays(addMonthsToDay(firstDay, 12), -1),
    weeks: startsOnB ? contract.weeks.toReversed() : contract.weeks,
    leave: [],
    settlingInUntil: '',
  };
}

export const hasInstalments = ({ kind, tariff }: Values) => kind === 'regular' && tariff !== 'per_day';

export function termsOf(typed: Values) {
  const { settlingInUntil: lastDay, settlingInBilling: billing, skippedMonths, ...values } = typed;
  const isInPeriod = (month: Month) => values.firstDay.slice(0, 7) <= month && month <= values.lastDay;
  const hasRate = values.tariff !== 'per_day' && values.hourlyRate.trim() !== '';
  return {
    ...values,
    hourlyRate: hasRate ? parseAmount(values.hourlyRate) : null,
    instalments: hasInstalments(typed) && values.instalments !== '' ? Number(values.instalments) : undefined,
    skippedMonths: hasInstalments(typed) ? skippedMonths?.filter(isInPeriod) : undefined,
    settlingIn: lastDay ? { lastDay, billing } : null,
  };
}

/** Nothing while a value is missing or half typed. */
export function quoteQueryOf(values: Values, amendsId?: string): Payload<typeof quoteContract> | undefined {
  const { weeks, hourlyRate, leave, instalments, skippedMonths, settlingIn, ...terms } = termsOf(values);
  const isComplete =
    terms.childId !== '' &&
    [terms, ...leave].every(({ firstDay, lastDay }) => isDay(firstDay) && isDay(lastDay)) &&
    weeks.flat().every(({ start, end }) => start && end) &&
    (hourlyRate === null ? terms.tariff !== 'hourly' : !Number.isNaN(hourlyRate));
  if (!isComplete) return undefined;
  return {
    ...terms,
    amendsId,
    isPlaced: String(terms.isPlaced),
    weeks: JSON.stringify(weeks),
    hourlyRate: JSON.stringify(hourlyRate),
    leave: JSON.stringify(leave),
    instalments: instalments?.toString(),
    skippedMonths: skippedMonths && JSON.stringify(skippedMonths),
    settlingIn: JSON.stringify(settlingIn),
  };
}
