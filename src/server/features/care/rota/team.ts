import { sections } from '#server/features/people/sections/tables.ts';
import { sectionIdsOf } from '#server/features/people/index.ts';
import { rotaShifts } from './tables.ts';
import { groupBy } from '#contract/lists.ts';
import { and, between, eq, getTableColumns, sql } from 'drizzle-orm';
import { alphabetically } from '#server/platform/db/sql.ts';
import { type StaffLeaveRow, nannies, staffLeave } from '#server/features/people/nannies/tables.ts';
import { type Span, spansOn, withoutSpan } from '#contract/hours.ts';
import type { Scope } from '#server/platform/scope.ts';
import { RotaShift } from '#contract/features/care/rota/endpoints.ts';
import { type OpeningTerm, assumedHours, statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { type LeaveKind, categoryOf, workTermsOn } from '#contract/features/people/nannies/rules.ts';
import { type Day, dayAt, weekdayOf } from '#contract/days.ts';

export interface Worker extends Pick<
  typeof nannies.$inferSelect,
  'id' | 'name' | 'accountId' | 'qualification' | 'countsWithChildren' | 'workTerms'
> {
  sectionIds: string[];
  addedOn: Day;
  /** Her last day, once she is archived. */
  leftOn: Day | null;
  /** Her accepted leave. Illnesses come first, so that they win on a day that has two. */
  leave: Pick<StaffLeaveRow, 'kind' | 'firstDay' | 'lastDay'>[];
}

/** Everyone who is, or was, in the team. */
export async function loadWorkers({ tx, center }: Scope): Promise<Worker[]> {
  const rows = await tx
    .select({ ...getTableColumns(nannies), sectionIds: sectionIdsOf(nannies.id) })
    .from(nannies)
    .orderBy(alphabetically(nannies.name), nannies.id);
  const leave = groupBy(
    await tx
      .select()
      .from(staffLeave)
      .where(eq(staffLeave.status, 'accepted'))
      .orderBy(sql`kind = 'illness' desc, first_day desc`),
    ({ nannyId }) => nannyId,
  );
  return rows.map((row) => ({
    ...row,
    addedOn: dayAt(row.createdAt, center.timeZone),
    leftOn: row.archivedAt && dayAt(row.archivedAt, center.timeZone),
    leave: leave.get(row.id) ?? [],
  }));
}

export function awayOn({ leave, leftOn }: Worker, date: Day): LeaveKind | 'left' | null {
  if (leftOn && date > leftOn) return 'left';
  return leave.find(({ firstDay, lastDay }) => firstDay <= date && date <= (lastDay ?? date))?.kind ?? null;
}

/** The hours that she cannot work. Before her first terms begin, that is the whole day. */
export function unavailableOn({ workTerms }: Worker, date: Day): Span[] {
  const terms = workTermsOn(workTerms, date);
  if (!terms) return workTerms.length > 0 ? [{ start: '00:00', end: '23:59' }] : [];
  return spansOn(terms.unavailable, weekdayOf(date));
}

/**
 * Her weekly hours, shared equally among the weekdays on which the centre opens and she can work. It is what a day
 * of leave, or a closed day, stands for. Null without contracted hours.
 */
export function contractedOn(worker: Worker, opening: readonly OpeningTerm[], date: Day): number | null {
  const { weeklyHours = null, unavailable = [] } = workTermsOn(worker.workTerms, date) ?? {};
  if (weeklyHours === null) return null;
  const hours = statedHoursOn(opening, date) ?? assumedHours;
  const weekdays = [1, 2, 3, 4, 5, 6, 7].filter(
    (weekday) => spansOn(unavailable, weekday).reduce(withoutSpan, spansOn(hours, weekday)).length > 0,
  );
  const rank = weekdays.indexOf(weekdayOf(date));
  const upTo = (days: number) => Math.round((weeklyHours * 60 * days) / weekdays.length);
  return rank < 0 || awayOn(worker, date) === 'left' ? 0 : upTo(rank + 1) - upTo(rank);
}

/** The drafts, or what is published, without the shifts of those who are away. */
export async function loadShifts(
  { tx }: Scope,
  workers: Worker[],
  set: 'draft' | 'published',
  start: Day,
  end: Day,
): Promise<(RotaShift & { id: string })[]> {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const { id, nannyId, date, startTime, endTime, breaks, isPinned, isPublished } = rotaShifts;
  const rows = await tx
    .select({ id, nannyId, date, start: startTime, end: endTime, breaks, isPinned, sectionId: sections.id })
    .from(rotaShifts)
    .leftJoin(sections, eq(sections.id, rotaShifts.sectionId))
    .where(and(eq(isPublished, set === 'published'), between(date, start, end)))
    .orderBy(date, startTime, nannyId);
  return rows.filter((shift) => {
    const worker = byId.get(shift.nannyId);
    return worker && !awayOn(worker, shift.date);
  });
}

export const carersOf = (workers: Worker[]) =>
  workers.map((worker) => ({ ...worker, isQualified: categoryOf(worker.qualification) === 1 }));
