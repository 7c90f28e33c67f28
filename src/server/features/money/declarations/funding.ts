import { visits } from '#server/features/care/attendance/tables.ts';
import { gte } from 'drizzle-orm';
import { ratioOf } from '#contract/features/money/declarations/rules.ts';
import { ratesOf } from '#server/features/money/tariffs/prices.ts';
import { quote, totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { monthCharges } from '#server/features/money/tariffs/charges.ts';
import { loadSigned } from '#server/features/money/allowances/year-facts.ts';
import { loadPsuFacts } from '#server/features/money/psu/queries.ts';
import { isInForce } from '#contract/features/money/contracts/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { fitWeeks } from './fitting.ts';
import { draftDeclaration } from './declaration.ts';
import { describeRates, describeTerms, loadRates, loadTerms } from './terms.ts';
import { compareNames } from '#contract/names.ts';
import { cents, toCents, toEuros } from '#contract/money.ts';
import { attendedMinutes } from '#server/features/money/tariffs/half-hours.ts';
import { addMonths, daysBetween, monthOf, yearOf, firstDayOf } from '#contract/days.ts';
import { type Slot, minutesOfAll, toHours } from '#contract/hours.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Funding, Gap, Tally, YearDeclaration } from '#contract/features/money/declarations/endpoints.ts';
import type { ContractDay, HourlyCharge } from '#server/features/money/tariffs/hourly.ts';
import { type Activity, type RateSet, estimateFor, psuFor } from './estimate.ts';

const monthsJudged = 3;
const mostGaps = 10;

/** By contract, its reserved days of the last finished months. A day on which nobody was timed tells nothing. */
async function loadUse({ tx, today }: Scope): Promise<Map<string, ContractDay[]>> {
  const priced: HourlyCharge[] = [];
  for (let back = 1; back <= monthsJudged; back++) {
    const { byChild } = await monthCharges(tx, addMonths(monthOf(today), -back));
    priced.push(...[...byChild.values()].flat().flatMap(({ hourly = [] }) => hourly));
  }
  const recorded = await tx
    .selectDistinct({ date: visits.date })
    .from(visits)
    .where(gte(visits.date, firstDayOf(addMonths(monthOf(today), -monthsJudged))));
  const timed = new Set(recorded.map(({ date }) => date));
  const counts = ({ date, reserved, remark }: ContractDay) =>
    reserved !== null && remark === null && timed.has(date);
  const byContract = groupBy(priced, ({ contractId }) => contractId);
  return new Map(
    [...byContract].map(([id, months]) => [id, months.flatMap(({ days }) => days.filter(counts))]),
  );
}

const weeklyMinutes = (weeks: Slot[][]) => minutesOfAll(weeks.flat()) / weeks.length;

async function findGaps(
  scope: Scope,
  { children }: YearDeclaration,
  activity: Activity,
  rates: RateSet,
): Promise<Gap[]> {
  const { tx, today } = scope;
  const use = await loadUse(scope);
  const psu = await loadPsuFacts(tx);
  const running = [...(await loadSigned(tx)).values()]
    .flat()
    .filter((it) => it.tariff === 'psu' && it.kind === 'regular' && isInForce(it, today));
  const incomeOf = (it: Activity) => psuFor(it, rates).amount + it.participations;

  const gaps = running.flatMap((contract): Gap[] => {
    const days = use.get(contract.id) ?? [];
    const child = children.find((it) => it.child.id === contract.childId)?.child;
    const fittedWeeks = fitWeeks(contract, days);
    const before = weeklyMinutes(contract.weeks);
    const after = weeklyMinutes(fittedWeeks);
    if (!child || after >= before) return [];

    const rate = ratesOf(psu, contract)(monthOf(today));
    const quoted = quote(contract, rate);
    const cut = 1 - after / before;
    const yearHours =
      (cut * toHours(quoted.minutes) * 365) /
      Math.max(365, daysBetween(contract.firstDay, contract.lastDay) + 1);
    const amended = {
      ...activity,
      billedHours: Math.max(0, activity.billedHours - yearHours),
      participations: cents(Math.max(0, activity.participations - Math.round(yearHours * rate))),
    };
    return [
      {
        id: contract.id,
        child,
        reservedHours: toHours(totalMinutes(days.flatMap(({ reserved }) => reserved ?? []))),
        attendedHours: toHours(days.reduce((total, { stays }) => total + attendedMinutes(stays, 0), 0)),
        weeklyHours: toHours(before),
        fittedWeeklyHours: toHours(after),
        fittedWeeks,
        forFamily: toEuros(cents(-Math.round(quoted.instalment * cut))),
        forCenter: toEuros(cents(incomeOf(amended) - incomeOf(activity))),
      },
    ];
  });
  const unused = (gap: Gap) => gap.weeklyHours - gap.fittedWeeklyHours;
  return gaps
    .toSorted((a, b) => unused(b) - unused(a) || compareNames(a.child.name, b.child.name))
    .slice(0, mostGaps);
}

const isUntimed = ({ source, billedHours, attendedHours }: YearDeclaration['months'][number]) =>
  source === 'real' && billedHours > 0 && attendedHours === 0;

/** A month in which nobody was timed is taken to be attended like the others, or it would sink the whole year's price. */
function withUntimedMonths({ total, months }: YearDeclaration): Tally {
  const untimed = months.filter(isUntimed).reduce((hours, it) => hours + it.billedHours, 0);
  if (untimed === 0 || total.billedHours <= untimed) return total;
  const attended = (total.attendedHours * total.billedHours) / (total.billedHours - untimed);
  return { ...total, attendedHours: Math.round(100 * attended) / 100 };
}

export async function describeFunding(scope: Scope, { year }: { year: number }): Promise<Funding> {
  const declaration = await draftDeclaration(scope, year, 'update');
  const { carriedUntil, caveats, capacityHours, places, children } = declaration;
  const total = withUntimedMonths(declaration);
  const rates = await loadRates(scope.tx, year);
  const activity = {
    ...(await loadTerms(scope.tx, year)),
    ...total,
    participations: toCents(total.amount),
    capacityHours,
    places: places ?? 0,
    children: children.length,
  };
  const finished = declaration.months.filter(
    ({ source, billedHours, attendedHours }) => source !== 'projected' && billedHours + attendedHours !== 0,
  );
  const ratioOver = (some: Tally[]) =>
    ratioOf(
      some.reduce((hours, it) => hours + it.billedHours, 0),
      some.reduce((hours, it) => hours + it.attendedHours, 0),
    );

  return {
    total,
    carriedUntil,
    caveats,
    terms: await describeTerms(scope, { year }),
    rates: await describeRates(scope, { year }),
    estimate: estimateFor(activity, rates),
    months: finished.map((it, index) => ({
      month: it.month,
      ratio: ratioOver([it]),
      ratioToDate: ratioOver(finished.slice(0, index + 1).filter((month) => !isUntimed(month))),
    })),
    gaps: year === yearOf(scope.today) ? await findGaps(scope, declaration, activity, rates) : [],
  };
}
