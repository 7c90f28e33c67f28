import { rotaWeeks, workLimits } from './tables.ts';
import { openingOn } from '#contract/features/identity/centers/rules.ts';
import { momentsOf, qualifiedTimeOf } from '#contract/features/care/rota/cover.ts';
import { groupBy } from '#contract/lists.ts';
import { found } from '#server/platform/refusal.ts';
import { findFault } from '#contract/features/care/rota/check.ts';
import { faultyShift, notAMonday, outsideWeek } from './messages.ts';
import { eq } from 'drizzle-orm';
import { loadNeeds, hasQualifiedShare, needsQualified } from './needs.ts';
import { awayOn, carersOf, contractedOn, loadShifts, loadWorkers, unavailableOn } from './team.ts';
import {
  averagedWeeks,
  changedDays,
  legalLimits,
  workedMinutes,
  daysOfWeek,
} from '#contract/features/care/rota/rules.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type RotaPerson, RotaShift, RotaWeek, WorkLimits } from '#contract/features/care/rota/endpoints.ts';
import {
  type Day,
  type Month,
  addDays,
  daysBetween,
  firstDayOf,
  lastDayOf,
  mondayOf,
  monthOf,
} from '#contract/days.ts';

export function checkMonday(week: Day): void {
  if (mondayOf(week) !== week) throw notAMonday();
}

export async function loadLimits({ tx }: Scope): Promise<WorkLimits> {
  return (await tx.select().from(workLimits))[0] ?? legalLimits;
}

export async function loadWeek(scope: Scope, week: Day) {
  checkMonday(week);
  const dates = daysOfWeek(week);
  const sunday = addDays(week, 6);
  const reach = 7 * (averagedWeeks - 1);
  const first = firstDayOf(monthOf(week));
  const last = lastDayOf(monthOf(sunday));
  const { plan, needsOn } = await loadNeeds(scope, first, last);
  const workers = await loadWorkers(scope);
  const saved = await loadShifts(scope, workers, 'draft', addDays(week, -reach), addDays(sunday, reach));
  const published = await loadShifts(scope, workers, 'published', week, sunday);
  const [row] = await scope.tx.select().from(rotaWeeks).where(eq(rotaWeeks.week, week));

  const byWeek = groupBy(saved, ({ date }) => Math.floor(daysBetween(week, date) / 7));
  const inWeek = (offset: number) => byWeek.get(offset) ?? [];
  const later = Array.from({ length: averagedWeeks - 1 }, (_, index) => index + 1);
  const offsets = [...later.map((offset) => -offset).toReversed(), ...later];

  const carers = carersOf(workers);

  function describe(worker: (typeof carers)[number]): RotaPerson {
    const due = dates.map((date) => ({
      minutes: contractedOn(worker, plan.opening, date),
      isOff: plan.closed.has(date) || awayOn(worker, date),
    }));
    const { id, name, sectionIds, isQualified, countsWithChildren } = worker;
    return {
      id,
      name,
      sectionIds,
      isQualified,
      countsWithChildren,
      dueMinutes: due.every(({ minutes }) => minutes === null)
        ? null
        : due.reduce((total, { minutes, isOff }) => total + (isOff ? 0 : (minutes ?? 0)), 0),
      days: dates.map((date) => ({
        date,
        away: awayOn(worker, date),
        unavailable: unavailableOn(worker, date),
      })),
      weeksAround: offsets.map((offset) =>
        workedMinutes(inWeek(offset).filter(({ nannyId }) => nannyId === id)),
      ),
    };
  }

  function restOfMonth(month: Month) {
    const others = saved.filter(({ date }) => monthOf(date) === month && mondayOf(date) !== week);
    const needs = [...new Set(others.map(({ date }) => date))].flatMap(needsOn);
    return { month, ...qualifiedTimeOf(momentsOf({ needs, people: carers }, others)) };
  }

  const rota: RotaWeek = {
    week,
    version: row?.version ?? 0,
    isPublished: Boolean(row?.publishedAt),
    hasUnpublished: changedDays(published, inWeek(0)).length > 0,
    limits: await loadLimits(scope),
    sections: plan.sections,
    people: carers
      .filter(({ id, leftOn }) => !leftOn || inWeek(0).some(({ nannyId }) => nannyId === id))
      .map(describe),
    shifts: inWeek(0),
    around: [...inWeek(-1), ...inWeek(1)],
    open: dates.flatMap((date) =>
      plan.closed.has(date) ? [] : openingOn(plan.opening, date).map((span) => ({ date, ...span })),
    ),
    needs: dates.flatMap(needsOn),
    needsQualified: needsQualified(plan, week),
    months: hasQualifiedShare(plan) ? [...new Set(dates.map(monthOf))].map(restOfMonth) : [],
  };
  return { rota, workers, published, past: saved.filter(({ date }) => date < week) };
}

export const describeWeek = async (scope: Scope, { week }: { week: Day }) =>
  (await loadWeek(scope, week)).rota;

/** Refuses what no rota may hold. */
export function checkShifts({ week, people, sections }: RotaWeek, shifts: RotaShift[]): void {
  for (const [index, { nannyId, date, sectionId }] of shifts.entries()) {
    found(
      people.find(({ id }) => id === nannyId),
      `shifts.${index}.nannyId`,
    );
    if (sectionId)
      found(
        sections.find(({ id }) => id === sectionId),
        `shifts.${index}.sectionId`,
      );
    if (mondayOf(date) !== week) throw outsideWeek(`shifts.${index}.date`);
  }
  const fault = findFault(people, shifts);
  if (fault) throw faultyShift(fault);
}
