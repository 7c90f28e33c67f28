import type { Caller } from '#server/access/actor.ts';
import { needsTotals } from '#contract/features/money/takeover/rules.ts';
import { totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { toHours } from '#contract/hours.ts';
import { statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { placesIn } from '#server/features/planning/index.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { monthCharges } from '#server/features/money/tariffs/charges.ts';
import { minus, toEuros } from '#contract/money.ts';
import { loadTerms } from './terms.ts';
import { groupBy } from '#contract/lists.ts';
import { found } from '#server/platform/refusal.ts';
import { findYearTotals } from '#server/features/money/takeover/totals.ts';
import { figuresChanged, yearNotOver } from './messages.ts';
import { disabilities, filedDeclarations } from './tables.ts';
import { createHash } from 'node:crypto';
import { children } from '#server/features/people/children/tables.ts';
import type * as api from '#contract/features/money/declarations/endpoints.ts';
import { and, desc, eq, sql } from 'drizzle-orm';
import {
  type YearFacts,
  loadAttendedDays,
  loadYearFacts,
} from '#server/features/money/allowances/year-facts.ts';
import type { Scope } from '#server/platform/scope.ts';
import {
  type Month,
  addMonths,
  daysOfYear,
  firstDayOf,
  lastDayOf,
  monthOf,
  toMonth,
  yearOf,
} from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import { type ChildTally, Tally, YearDeclaration } from '#contract/features/money/declarations/endpoints.ts';
import {
  addedHours,
  capacityMinutes,
  type ChildMonth,
  type Hours,
} from '#server/features/money/allowances/report-rules.ts';
import { type Caveat, type DeclarationKind, caveats } from '#contract/features/money/declarations/rules.ts';

const tallyOf = (all: readonly Hours[]): Tally => {
  const { billedMinutes, attendedMinutes, amount } = addedHours(all);
  return {
    billedHours: toHours(billedMinutes),
    attendedHours: toHours(attendedMinutes),
    amount: toEuros(amount),
  };
};

const outsidePsu = ({ psu, ...whole }: ChildMonth): Hours => ({
  billedMinutes: whole.billedMinutes - psu.billedMinutes,
  attendedMinutes: whole.attendedMinutes - psu.attendedMinutes,
  amount: minus(whole.amount, psu.amount),
});

export const hasAny = ({ billedMinutes, attendedMinutes, amount }: Hours) =>
  billedMinutes !== 0 || attendedMinutes !== 0 || amount !== 0;

/** In the months to come, children are taken to keep their billed hours as they have in the timed months so far. */
function withProjection(rows: ChildMonth[], thisMonth: Month): ChildMonth[] {
  const past = groupBy(
    rows.filter(({ month }) => month < thisMonth),
    ({ month }) => month,
  );
  const timed = [...past.values()]
    .map((same) => addedHours(same.map(({ psu }) => psu)))
    .filter((it) => it.attendedMinutes > 0);
  const { billedMinutes, attendedMinutes } = addedHours(timed);
  const presence = billedMinutes > 0 ? Math.min(1, attendedMinutes / billedMinutes) : 1;
  return rows.map((row) => {
    if (row.month < thisMonth) return row;
    const expected = Math.round(Math.max(0, row.psu.billedMinutes) * presence);
    const others = outsidePsu(row).attendedMinutes;
    return { ...row, attendedMinutes: others + expected, psu: { ...row.psu, attendedMinutes: expected } };
  });
}

/** The children who were there in the months billed elsewhere, and whose totals do not cover them. */
export async function findMissingTotals(scope: Scope, { carriedUntil }: YearFacts) {
  const totals = carriedUntil ? await findYearTotals(scope, carriedUntil) : [];
  return totals.filter((child) => needsTotals(child, carriedUntil));
}

async function caveatsOf(
  scope: Scope,
  facts: YearFacts,
  { months, places }: Pick<YearDeclaration, 'months' | 'places'>,
) {
  const monthsWhere = (holds: (month: YearDeclaration['months'][number]) => boolean) =>
    months.filter(holds).map(({ month }) => month);
  const thisMonth = monthOf(scope.today);
  const raised: Record<Caveat, Month[] | number> = {
    no_places: Number(places === null),
    no_opening_hours: Number(statedHoursOn(facts.capacity.opening, daysOfYear(facts.year).end) === null),
    drafts: facts.draftMonths.filter((month) => month < thisMonth),
    missing_departures: facts.days.filter(
      ({ isOpen, isPsu, date }) => isOpen && isPsu && monthOf(date) < thisMonth,
    ).length,
    missing_totals: (await findMissingTotals(scope, facts)).length,
    untimed_months: monthsWhere(
      (it) => it.source === 'real' && it.billedHours > 0 && it.attendedHours === 0 && it.openDays > 0,
    ),
    no_contracts_ahead: monthsWhere(
      (it) => it.source === 'projected' && it.billedHours === 0 && it.openDays > 5,
    ),
  };
  return caveats.flatMap((code) => {
    const what = raised[code];
    const caveat =
      typeof what === 'number'
        ? { code, count: what, months: [] }
        : { code, count: what.length, months: what };
    return caveat.count > 0 ? caveat : [];
  });
}

/** A filed declaration keeps no name, so names are taken out when it is filed and put back when it is read. */
export const renamed = (declaration: YearDeclaration, nameOf: (id: string) => string): YearDeclaration => {
  const rename = (it: ChildTally) => ({ ...it, child: { id: it.child.id, name: nameOf(it.child.id) } });
  return { ...declaration, children: declaration.children.map(rename), apart: declaration.apart.map(rename) };
};

export async function draftDeclaration(
  scope: Scope,
  year: number,
  kind: DeclarationKind,
): Promise<YearDeclaration> {
  const thisMonth = monthOf(scope.today);
  const facts = await loadYearFacts(
    scope,
    year,
    kind === 'actual' ? addMonths(thisMonth, -1) : toMonth(year, 12),
  );
  const { carriedUntil } = facts;
  const { mealsAndNappies, teachingDays } = await loadTerms(scope.tx, year);
  const disabled = new Set((await scope.tx.select().from(disabilities)).map(({ childId }) => childId));
  const rows = withProjection(
    facts.rows,
    carriedUntil && carriedUntil >= thisMonth ? addMonths(carriedUntil, 1) : thisMonth,
  );
  const byChild = groupBy(rows, ({ childId }) => childId);
  const sourceOf = (month: Month) =>
    month === carriedUntil ? 'carried' : month < thisMonth ? 'real' : 'projected';

  const listOf = (partOf: (row: ChildMonth) => Hours): ChildTally[] =>
    facts.children.flatMap(({ id, name }) => {
      const own = (byChild.get(id) ?? []).filter((row) => hasAny(partOf(row)));
      const months = own.map(
        (row) => ({ month: row.month, source: sourceOf(row.month), ...tallyOf([partOf(row)]) }) as const,
      );
      return own.length > 0
        ? { child: { id, name }, hasDisability: disabled.has(id), ...tallyOf(own.map(partOf)), months }
        : [];
    });

  const onPsu = listOf(({ psu }) => psu);
  const { end } = daysOfYear(year);
  const open = facts.periods.map((month) => ({ month, days: facts.openDaysOf(month, end) }));
  const openDays = open.flatMap(({ days }) => days);
  const figures = {
    year,
    kind,
    carriedUntil,
    mealsAndNappies,
    teachingDays,
    places: placesIn(facts.capacity, end),
    openDays: openDays.length,
    openHours: toHours(totalMinutes(openDays)),
    capacityHours: toHours(capacityMinutes(openDays)),
    total: tallyOf(rows.map(({ psu }) => psu)),
    months: open.map(
      ({ month, days }) =>
        ({
          month,
          source: sourceOf(month),
          openDays: days.length,
          openHours: toHours(totalMinutes(days)),
          ...tallyOf(rows.filter((row) => row.month === month).map(({ psu }) => psu)),
        }) as const,
    ),
    children: onPsu,
    disabled: onPsu.filter(({ hasDisability }) => hasDisability).length,
    apart: listOf(outsidePsu),
  };
  // A child who is set apart may arrive while the figures are being read.
  const fingerprint = createHash('sha256')
    .update(
      JSON.stringify({ ...figures, apart: [], children: onPsu.map(({ hasDisability: _, ...it }) => it) }),
    )
    .digest('hex');
  return { ...figures, fingerprint, filedOn: null, caveats: await caveatsOf(scope, facts, figures) };
}

export async function findDeclaration(
  scope: Scope,
  { year, kind = 'update', filedId }: Input<typeof api.getDeclaration>,
): Promise<YearDeclaration> {
  if (!filedId) return draftDeclaration(scope, year, kind);
  const isThatOne = and(eq(filedDeclarations.id, filedId), eq(filedDeclarations.year, year));
  const { figures } = found((await scope.tx.select().from(filedDeclarations).where(isThatOne))[0], 'filedId');
  const named = await scope.tx.select({ id: children.id, name: children.name }).from(children);
  const names = new Map(named.map(({ id, name }) => [id, name]));
  return renamed(figures, (id) => names.get(id) ?? '');
}

export function listFiled({ tx }: Scope, year: number) {
  const { id, kind, filedOn, createdAt } = filedDeclarations;
  return tx
    .select({ id, kind, filedOn })
    .from(filedDeclarations)
    .where(eq(filedDeclarations.year, year))
    .orderBy(desc(createdAt), id);
}

/** The same figures are kept once. */
export async function fileDeclaration(
  scope: Scope,
  { year, kind, fingerprint }: Input<typeof api.fileDeclaration>,
) {
  const { tx, today, now } = scope;
  if (kind === 'actual' && year >= yearOf(today)) throw yearNotOver(year);
  await takeTurn(tx, 'declarations');
  const draft = await draftDeclaration(scope, year, kind);
  if (fingerprint && fingerprint !== draft.fingerprint) throw figuresChanged();
  const { id, figures } = filedDeclarations;
  const [same] = await tx
    .select({ id })
    .from(filedDeclarations)
    .where(sql`${figures} ->> 'fingerprint' = ${draft.fingerprint}`);
  const row = {
    year,
    kind,
    filedOn: today,
    createdAt: now,
    figures: { ...renamed(draft, () => ''), filedOn: today },
  };
  return same ?? only(await tx.insert(filedDeclarations).values(row).returning({ id }));
}

export async function findChildDays(scope: Caller, { id, month }: Input<typeof api.listChildDays>) {
  const { byChild } = await monthCharges(scope.tx, month, id);
  const priced = (byChild.get(id) ?? []).flatMap(({ hourly = [] }) => hourly).flatMap(({ days }) => days);
  const came = await loadAttendedDays(
    scope,
    { start: firstDayOf(month), end: lastDayOf(month) },
    new Map(),
    id,
  );
  return [...new Set([...priced, ...came].map(({ date }) => date))].toSorted().map((date) => {
    const day = priced.find((it) => it.date === date);
    const visit = came.find((it) => it.date === date);
    return {
      date,
      reservedHours: toHours(day?.reserved?.minutes ?? 0),
      extraHours: toHours(day?.extraMinutes ?? 0),
      deductedHours: toHours(day?.deductedMinutes ?? 0),
      attendedHours: toHours(visit?.minutes ?? 0),
      // The treasurer needs the hours, not when the family comes and goes.
      stays: (scope.actor.managesCare && visit?.stays) || [],
    };
  });
}

/** Which child has a disability is a fact of health. */
export function shownTo({ actor }: Caller, declaration: YearDeclaration): YearDeclaration {
  const unmarked = (list: ChildTally[]) => list.map((it) => ({ ...it, hasDisability: undefined }));
  return actor.managesCare
    ? declaration
    : { ...declaration, children: unmarked(declaration.children), apart: unmarked(declaration.apart) };
}
