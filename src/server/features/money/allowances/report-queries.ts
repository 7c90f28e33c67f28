import { between, inArray, sql } from 'drizzle-orm';
import { daysOfYear, firstDayOf, toMonth, type Day, type Month } from '#contract/days.ts';
import { statedHoursOn, usualHoursOn } from '#contract/features/identity/centers/rules.ts';
import type { YearReport } from '#contract/features/money/allowances/endpoints.ts';
import { minutesOfAll } from '#contract/hours.ts';
import { cents } from '#contract/money.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { loadOpening } from '#server/features/identity/index.ts';
import { loadLedger } from '#server/features/money/billing/ledger.ts';
import { isBillable } from '#server/features/money/billing/rules.ts';
import { monthFigures } from '#server/features/money/tariffs/figures.ts';
import { children } from '#server/features/people/children/tables.ts';
import { findSections } from '#server/features/people/index.ts';
import { placesIn, closedDaysIn } from '#server/features/planning/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { billedByChild, openDaysIn, tabulate, type ChildMonth } from './report-rules.ts';

async function loadMonth(tx: Tx, month: Month) {
  const { statements } = await loadLedger(tx, month);
  const figures = await monthFigures(tx, month);
  const drafts = statements.filter(({ invoice }) => !invoice);
  const issuedFirst = [...statements.filter(({ invoice }) => invoice), ...drafts];
  const billed = billedByChild(issuedFirst.map(({ content }) => content));

  const rows = [...new Set([...billed.keys(), ...figures.keys()])].map((childId): ChildMonth => {
    const { attendedMinutes = 0, billedMinutes = 0, billedDays = 0 } = figures.get(childId) ?? {};
    // A child on no statement, because the place is free or nobody pays, still has hours.
    const unbilled = { billedMinutes, billedDays, amount: cents(0) };
    return { childId, month, attendedMinutes, ...(billed.get(childId) ?? unbilled) };
  });
  return { month, rows, hasDraft: drafts.some(({ content }) => isBillable(content)) };
}

/** It stops at this month: later ones hold only plans. */
export async function loadReport(scope: Scope, year: number, openingHours?: number): Promise<YearReport> {
  const { tx, today } = scope;
  const { start, end } = daysOfYear(year);
  const months = [];
  for (let number = 1; number <= 12 && firstDayOf(toMonth(year, number)) <= today; number += 1)
    months.push(await loadMonth(tx, toMonth(year, number)));
  const rows = months.flatMap((month) => month.rows);

  const opening = await loadOpening(tx);
  const capacity = { opening, sections: await findSections(scope) };
  const closed = new Set((await closedDaysIn(tx, start, end)).map(({ date }) => date));
  const days = await tx
    .select({ date: visits.date, open: sql<number>`count(*) filter (where ${visits.leftAt} is null)::int` })
    .from(visits)
    .where(between(visits.date, start, end))
    .groupBy(visits.date);
  const attended = new Set(days.map(({ date }) => date));
  const offeredOn = (day: Day) => ({
    minutes: openingHours ? openingHours * 60 : minutesOfAll(usualHoursOn(opening, day)),
    places: placesIn(capacity, day),
  });
  const openDays = new Map(
    months.map(({ month }) => [
      month,
      openDaysIn(month, today, { closed, attended, opening }).map(offeredOn),
    ]),
  );
  const named = await tx
    .select({ id: children.id, name: children.name })
    .from(children)
    .where(inArray(children.id, [...new Set(rows.map(({ childId }) => childId))]))
    .orderBy(alphabetically(children.name), children.id);

  return {
    places: placesIn(capacity, end < today ? end : today),
    hasOpeningHours: statedHoursOn(opening, end < today ? end : today) !== null,
    ...tabulate(rows, named, (month) => openDays.get(month) ?? []),
    draftMonths: months.filter(({ hasDraft }) => hasDraft).map(({ month }) => month),
    missingDepartures: days.reduce((total, { date, open }) => total + (date < today ? open : 0), 0),
  };
}
