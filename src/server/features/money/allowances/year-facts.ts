import { visits } from '#server/features/care/attendance/tables.ts';
import { usualHoursOn } from '#contract/features/identity/centers/rules.ts';
import { totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { ruleOn } from '#server/features/money/tariffs/rules.ts';
import { minutesOfAll } from '#contract/hours.ts';
import { loadOpening, loadSettings } from '#server/features/identity/index.ts';
import { loadLedger } from '#server/features/money/billing/ledger.ts';
import { listRules } from '#server/features/money/tariffs/rates.ts';
import { isBilledElsewhere } from '#contract/features/money/billing/rules.ts';
import { isBillable } from '#server/features/money/billing/rules.ts';
import { invoices, settledMonths } from '#server/features/money/billing/tables.ts';
import { groupBy } from '#contract/lists.ts';
import { found } from '#server/platform/refusal.ts';
import { findSections } from '#server/features/people/index.ts';
import { endOf, isInForce } from '#contract/features/money/contracts/rules.ts';
import { dailyRates } from '#server/features/money/tariffs/tables.ts';
import { closedDaysIn, placesIn } from '#server/features/planning/index.ts';
import { claimsOn } from '#server/features/money/tariffs/claims.ts';
import { children } from '#server/features/people/children/tables.ts';
import { cents } from '#contract/money.ts';
import { carriedTotals } from '#server/features/money/takeover/tables.ts';
import { alphabetically, rowsOf } from '#server/platform/db/sql.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { type Stay, attendedMinutes } from '#server/features/money/tariffs/half-hours.ts';
import type { StatementContent } from '#server/features/money/billing/document.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQLWrapper, eq, inArray, sql, and, lte } from 'drizzle-orm';
import {
  type Day,
  type Month,
  addDays,
  daysOfYear,
  firstDayOf,
  lastDayOf,
  monthOf,
  toMonth,
} from '#contract/days.ts';
import { type ContractRow, contracts } from '#server/features/money/contracts/tables.ts';
import { type ChildMonth, billedByChild, noHours, openDaysIn, addedHours } from './report-rules.ts';

/* A year of what was billed and attended, by child and month. Every yearly figure is added up from these rows. */

import { staysOf } from '#server/features/money/tariffs/half-hours.ts';

interface AttendedDay {
  childId: string;
  date: Day;
  minutes: number;
  isPsu: boolean;
  /** An arrival has no departure, and counts for nothing. */
  isOpen: boolean;
  stays: Stay[];
}

const isPsuOn = (own: readonly ContractRow[], day: Day) =>
  (own.length > 1 ? claimsOn(own, day)[0] : own.find((it) => isInForce(it, day)))?.tariff === 'psu';

/** Each day's minutes are counted with the tolerance that it had. */
export async function loadAttendedDays(
  { tx, center }: Scope,
  { start, end }: { start: Day; end: Day },
  signed: Map<string, ContractRow[]>,
  childId?: string,
): Promise<AttendedDay[]> {
  const rules = await listRules(tx);
  const epochOf = (column: SQLWrapper) => sql`(extract(epoch from ${column}) * 1000)::bigint`;
  const byChild = await rowsOf<{ childId: string; visits: [Day, number, number | null][] }>(
    tx,
    sql`select child_id as "childId", json_agg(json_build_array(date, ${epochOf(visits.arrivedAt)}, ${epochOf(visits.leftAt)})) as visits
      from ${visits} where date between ${addDays(start, -1)} and ${end} and ${childId ? sql`child_id = ${childId}` : sql`true`}
      group by child_id`,
  );
  return byChild.flatMap((child) => {
    const own = signed.get(child.childId) ?? [];
    const all = child.visits.flatMap(([date, arrivedAt, leftAt]) =>
      staysOf({ date, arrivedAt, leftAt }, center.timeZone),
    );
    return [...groupBy(all, ({ date }) => date)]
      .filter(([date]) => start <= date && date <= end)
      .map(([date, stays]) => ({
        childId: child.childId,
        date,
        stays,
        minutes: attendedMinutes(stays, ruleOn(rules, 'toleranceMinutes', date)),
        isPsu: isPsuOn(own, date),
        isOpen: stays.some(({ to }) => to === null),
      }));
  });
}

export async function loadSigned(tx: Tx): Promise<Map<string, ContractRow[]>> {
  const rows = await tx.select().from(contracts).orderBy(contracts.firstDay);
  return groupBy(
    rows.filter((row) => endOf(row) >= row.firstDay),
    ({ childId }) => childId,
  );
}

/** The closed and checked months, which need no pricing, with their invoices. The days are left out, being most of the data. */
async function loadSettled(tx: Tx, year: number): Promise<Map<Month, StatementContent[]>> {
  const part = sql`child || jsonb_build_object('hourly',
    (select coalesce(jsonb_agg(hours - 'days'), '[]') from jsonb_array_elements(child -> 'hourly') hours))`;
  // Free days are on no invoice.
  const rows = await rowsOf<{ month: Month; statements: StatementContent[] }>(
    tx,
    sql`select month, (select coalesce(json_agg(json_build_object('adjustments', document -> 'adjustments',
        'children', (select coalesce(json_agg(${part}), '[]') from jsonb_array_elements(document -> 'children') child))), '[]')
      from (select distinct on (parent_id) kind, document from ${invoices} where invoices.month = settled_months.month
        order by parent_id, revision desc, kind) latest where kind = 'invoice') as statements
    from ${settledMonths} where is_closed and not needs_check and month like ${`${year}-%`}
      and not exists (select from ${dailyRates} where amount = 0)`,
  );
  return new Map(rows.map(({ month, statements }) => [month, statements]));
}

async function priceMonth(tx: Tx, month: Month) {
  const { statements, charges } = await loadLedger(tx, month);
  const drafts = statements.filter(({ invoice }) => !invoice);
  const issuedFirst = [...statements.filter(({ invoice }) => invoice), ...drafts].map(
    ({ content }) => content,
  );
  const stated = new Set(issuedFirst.flatMap((content) => content.children.map(({ childId }) => childId)));
  // A child on no statement, because the place is free or nobody pays, still has hours.
  const unstated = charges
    .filter(({ childId }) => !stated.has(childId))
    .map((charge) => ({ ...charge, share: 0, part: cents(0) }));
  return {
    statements: [...issuedFirst, { children: unstated, adjustments: [] }],
    hasDraft: drafts.some(({ content }) => isBillable(content)),
  };
}

const runsIn = (row: ContractRow, first: Day, last: Day) => row.firstDay <= last && first <= endOf(row);

/** `lastMonth` is the last one to count. Months that another tool billed are one row a child, under the last of them. */
export async function loadYearFacts(scope: Scope, year: number, lastMonth: Month) {
  const { tx } = scope;
  const { start, end } = daysOfYear(year);
  const settings = await loadSettings(tx);
  const until = settings.billedElsewhereUntil;
  const ofTheYear = Array.from({ length: 12 }, (_, index) => toMonth(year, index + 1));
  const elsewhere = ofTheYear.filter((month) => isBilledElsewhere(month, until));
  const months = ofTheYear.filter((month) => !elsewhere.includes(month) && month <= lastMonth);

  const signed = await loadSigned(tx);
  const settled = await loadSettled(tx, year);
  const everyDay = await loadAttendedDays(scope, { start, end }, signed);
  const days = everyDay.filter(({ date }) => months.includes(monthOf(date)));
  const daysByMonth = groupBy(days, ({ date }) => monthOf(date));
  const hasPsu = (childId: string, first: Day, last: Day) =>
    signed.get(childId)?.some((it) => it.tariff === 'psu' && runsIn(it, first, last)) ?? false;

  const carriedUntil = elsewhere.at(-1) ?? null;
  const carried = carriedUntil
    ? await tx
        .select()
        .from(carriedTotals)
        // Totals that run past the months billed elsewhere would count some months twice.
        .where(and(eq(carriedTotals.year, year), lte(carriedTotals.untilMonth, carriedUntil)))
    : [];
  const isPsuCenter =
    settings.billsBy === 'psu' || [...signed.keys()].some((childId) => hasPsu(childId, start, end));
  const rows = carried.map(({ childId, ...totals }): ChildMonth => {
    const figures = addedHours([totals]);
    const own = (signed.get(childId) ?? []).filter((it) => endOf(it) >= start);
    const then = own.filter((it, index) => index === 0 || monthOf(it.firstDay) <= totals.untilMonth);
    // A child who left before the switch has no contract here, and was billed as the centre bills.
    const isPsu =
      totals.isPsu ?? (then.length > 0 ? then.some(({ tariff }) => tariff === 'psu') : isPsuCenter);
    return {
      childId,
      month: found(carriedUntil ?? undefined),
      billedDays: 0,
      ...figures,
      psu: isPsu ? figures : noHours,
    };
  });

  const draftMonths: Month[] = [];
  for (const month of months) {
    const invoiced = settled.get(month);
    const { statements, hasDraft } = invoiced
      ? { statements: invoiced, hasDraft: false }
      : await priceMonth(tx, month);
    if (hasDraft) draftMonths.push(month);
    const billed = billedByChild(statements, (childId) =>
      hasPsu(childId, firstDayOf(month), lastDayOf(month)),
    );
    const came = groupBy(daysByMonth.get(month) ?? [], ({ childId }) => childId);
    for (const childId of new Set([...billed.keys(), ...came.keys()])) {
      const { psu, ...whole } = billed.get(childId) ?? { ...noHours, billedDays: 0, psu: noHours };
      const theirs = came.get(childId) ?? [];
      const onPsu = totalMinutes(theirs.filter(({ isPsu }) => isPsu));
      rows.push({
        childId,
        month,
        ...whole,
        attendedMinutes: totalMinutes(theirs),
        psu: { ...psu, attendedMinutes: onPsu },
      });
    }
  }

  const { id, name, birthDate, entryDate, exitDate, erasedAt } = children;
  const named = await tx
    .select({ id, name, birthDate, entryDate, exitDate, erasedAt })
    .from(children)
    .where(inArray(id, [...new Set(rows.map(({ childId }) => childId))]))
    .orderBy(alphabetically(name), id);

  const opening = await loadOpening(tx);
  const capacity = { opening, sections: await findSections(scope) };
  const closed = new Set((await closedDaysIn(tx, start, end)).map(({ date }) => date));
  const calendar = { opening, closed, attended: new Set(everyDay.map(({ date }) => date)) };

  return {
    year,
    settings,
    rows,
    days,
    signed,
    capacity,
    draftMonths,
    carried,
    carriedUntil,
    children: named,
    /** The days open, up to `lastDay`, that a month's rows cover. */
    openDaysOf: (month: Month, lastDay: Day) =>
      (month === carriedUntil ? elsewhere : [month])
        .flatMap((it) => openDaysIn(it, lastDay, calendar))
        .map((date) => ({
          date,
          minutes: minutesOfAll(usualHoursOn(opening, date)),
          places: placesIn(capacity, date),
        })),
    /** The months that have rows, or could. */
    periods: [...elsewhere.slice(-1), ...months],
  };
}

export type YearFacts = Awaited<ReturnType<typeof loadYearFacts>>;
