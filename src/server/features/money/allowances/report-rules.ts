import { partsOfLines } from '#server/features/money/billing/rules.ts';
import { eachDay, firstDayOf, lastDayOf, type Day, type Month } from '#contract/days.ts';
import { openingOn, type OpeningTerm } from '#contract/features/identity/centers/rules.ts';
import type { Figures, YearReport } from '#contract/features/money/allowances/endpoints.ts';
import { countsFor } from '#contract/features/money/billing/rules.ts';
import type { Named } from '#contract/fields.ts';
import { toHours } from '#contract/hours.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, toEuros, type Cents, cents } from '#contract/money.ts';
import type { StatementContent } from '#server/features/money/billing/document.ts';
import { billedMinutesOf } from '#server/features/money/tariffs/hourly.ts';
import { totalMinutes } from '#server/features/money/tariffs/instalments.ts';

export interface Hours {
  billedMinutes: number;
  attendedMinutes: number;
  amount: Cents;
}

export const noHours: Hours = { billedMinutes: 0, attendedMinutes: 0, amount: cents(0) };

export const addedHours = (all: readonly Hours[]): Hours => ({
  billedMinutes: all.reduce((total, it) => total + it.billedMinutes, 0),
  attendedMinutes: all.reduce((total, it) => total + it.attendedMinutes, 0),
  amount: sum(all.map(({ amount }) => amount)),
});

/** On every tariff. `psu` is the part of it that the CAF funds. */
export type ChildMonth = Hours & { childId: string; month: Month; billedDays: number; psu: Hours };

type Charged = Omit<Hours, 'attendedMinutes'>;
type Billed = Charged & { billedDays: number; psu: Charged };

/**
 * What a month's statements bill for each child. Every payer's statement shows the whole of a shared
 * contract or day, so each counts once, as the first of `statements` has it.
 */
export function billedByChild(
  statements: readonly StatementContent[],
  hasPsu: (childId: string) => boolean,
): Map<string, Billed> {
  const parts = statements.flatMap(({ children }) => children);
  const adjustments = statements.flatMap((statement) => statement.adjustments).filter(countsFor('caf'));
  const billed = new Map<string, Billed>();
  for (const childId of new Set([...parts, ...adjustments].map((line) => line.childId))) {
    const own = parts.filter((part) => part.childId === childId);
    const byContract = groupBy(
      own.flatMap(({ hourly = [] }) => hourly),
      ({ contractId }) => contractId,
    );
    const once = [...byContract.values()].flatMap((copies) => copies.slice(0, 1));
    const added = sum(adjustments.filter((line) => line.childId === childId).map(({ amount }) => amount));
    const onPsu = own.flatMap((part) => partsOfLines(part).hourly).filter(({ tariff }) => tariff === 'psu');
    billed.set(childId, {
      billedMinutes: billedMinutesOf(once),
      billedDays: new Set(own.flatMap(({ lines }) => lines.flatMap(({ days }) => days))).size,
      amount: sum([...own.map(({ part }) => part), added]),
      psu: {
        billedMinutes: billedMinutesOf(once.filter(({ tariff }) => tariff === 'psu')),
        amount: sum([...onPsu.map(({ part }) => part), hasPsu(childId) ? added : cents(0)]),
      },
    });
  }
  return billed;
}

interface OpenDay {
  minutes: number;
  places: number | null;
}

/** The time that the centre offers on these days, over all its places. */
export function capacityMinutes(days: readonly OpenDay[]): number {
  return days.reduce((total, { minutes, places }) => total + minutes * (places ?? 0), 0);
}

/** Up to today: the opening days that are not closed, and any other day on which a child came. */
export function openDaysIn(
  month: Month,
  today: Day,
  { closed, attended, opening }: Record<'closed' | 'attended', ReadonlySet<Day>> & { opening: OpeningTerm[] },
): Day[] {
  const isOpen = (day: Day) => openingOn(opening, day).length > 0 && !closed.has(day);
  return eachDay(firstDayOf(month), lastDayOf(month)).filter(
    (day) => day <= today && (attended.has(day) || isOpen(day)),
  );
}

type Capacity = (month: Month) => OpenDay[];

function figuresOf(rows: readonly ChildMonth[], openDays: Capacity): Figures {
  const added = (key: 'billedMinutes' | 'attendedMinutes' | 'billedDays') =>
    rows.reduce((total, row) => total + row[key], 0);
  const months = [...new Set(rows.map(({ month }) => month))];
  const offeredMinutes = capacityMinutes(months.flatMap((month) => openDays(month)));
  return {
    billedHours: toHours(added('billedMinutes')),
    attendedHours: toHours(added('attendedMinutes')),
    billedDays: added('billedDays'),
    amount: toEuros(sum(rows.map(({ amount }) => amount))),
    occupancy:
      offeredMinutes > 0 ? Math.round((1000 * added('attendedMinutes')) / offeredMinutes) / 10 : null,
  };
}

/** Totals are added in minutes and cents, then rounded once. `rows` are in the order of their months. */
export function tabulate(
  rows: readonly ChildMonth[],
  children: readonly Named[],
  capacity: Capacity,
): Pick<YearReport, 'total' | 'months' | 'children'> {
  // A month in which no times were recorded has no occupancy, rather than one of 0 %.
  const timed = new Set(rows.filter(({ attendedMinutes }) => attendedMinutes > 0).map(({ month }) => month));
  const allPlaces: Capacity = (month) => (timed.has(month) ? capacity(month) : []);
  const onePlace: Capacity = (month) => allPlaces(month).map((day) => ({ ...day, places: 1 }));
  const byChild = groupBy(rows, ({ childId }) => childId);
  return {
    total: figuresOf(rows, allPlaces),
    months: [...groupBy(rows, ({ month }) => month)].map(([month, inMonth]) => ({
      month,
      openDays: capacity(month).length,
      openingHours: toHours(totalMinutes(capacity(month)) / (capacity(month).length || 1)),
      places: capacity(month).at(-1)?.places ?? null,
      ...figuresOf(inMonth, allPlaces),
    })),
    children: children.map((child) => {
      const own = byChild.get(child.id) ?? [];
      return {
        child,
        total: figuresOf(own, onePlace),
        months: own.map((row) => ({ month: row.month, ...figuresOf([row], onePlace) })),
      };
    }),
  };
}
