import { and, between, eq, inArray, sql, type SQL } from 'drizzle-orm';
import {
  addDays,
  dayFrom,
  daysBetween,
  eachDay,
  lastDay,
  mondayOf,
  weekdayOf,
  type Day,
} from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import { statusOn } from '#contract/features/people/children/rules.ts';
import type * as api from '#contract/features/planning/assignments/endpoints.ts';
import type { ConflictReason } from '#contract/features/planning/assignments/rules.ts';
import type { Span } from '#contract/hours.ts';
import type { Caller } from '#server/access/actor.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { childNannies, children } from '#server/features/people/children/tables.ts';
import { closedBetween } from '#server/features/planning/closures/queries.ts';
import { checkRoom } from '#server/features/planning/occupancy/overbooking.ts';
import { readRange } from '#server/platform/day-range.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { subquery } from '#server/platform/db/sql.ts';
import { checkedSpans } from '#server/platform/hours.ts';
import { notFound } from '#server/platform/refusal.ts';
import { additions, announce, removals } from './announce.ts';
import { beyondCalendar } from './messages.ts';
import { isEditable } from './policy.ts';
import { mayChangeDay, mayName, outcomeOf, type DraftDay } from './rules.ts';
import { assignments } from './tables.ts';
import { deleteAssignments, insertAssignments, type PlannedDay, holdActiveNannies } from './writes.ts';

/* A bulk change is first drafted. A preview describes the draft, and the change itself writes it. */

/** The days that these children's contracts leave out. Contracts come after planning, so it is passed in. */
export type LeaveReader = (tx: Tx, childIds: string[]) => Promise<{ childId: string; date: Day }[]>;

const keyOf = (date: Day, childId: string) => `${date} ${childId}`;

/** The children stay held, so that none is archived between the draft and the write. */
async function holdChildren(caller: Caller, ids: string[]) {
  const held = await caller.tx
    .select({
      id: children.id,
      name: children.name,
      birthDate: children.birthDate,
      entryDate: children.entryDate,
      exitDate: children.exitDate,
      hasLeft: sql<boolean>`${children.archivedAt} is not null`,
      linked: subquery<string[]>(
        sql`select coalesce(json_agg(${childNannies.nannyId}), '[]') from ${childNannies}
            where ${childNannies.childId} = ${children.id}`,
      ),
    })
    .from(children)
    .where(and(inArray(children.id, ids), looksAfterChild.where(caller, children.id)))
    .for('share');
  if (held.length < ids.length) throw notFound('childIds');
  return held;
}

type HeldChild = Awaited<ReturnType<typeof holdChildren>>[number];

/** Gives the function that tries a day of the range against the rules of a single assignment. */
async function examiner(
  caller: Caller,
  { start, end }: { start: Day; end: Day },
  childIds: string[],
  leaveOf: LeaveReader,
) {
  const { tx } = caller;
  const active = await holdActiveNannies(caller);
  const planned = await tx
    .select({ date: assignments.date, childId: assignments.childId })
    .from(assignments)
    .where(and(between(assignments.date, start, end), inArray(assignments.childId, childIds)));
  const onLeave = new Set((await leaveOf(tx, childIds)).map(({ date, childId }) => keyOf(date, childId)));
  const closed = await closedBetween(caller, start, end);
  const taken = new Set(planned.map(({ date, childId }) => keyOf(date, childId)));

  /** An undefined nanny is one that could not be chosen. Null is none, on purpose. */
  function conflictOf(date: Day, child: HeldChild, nannyId?: string | null): ConflictReason | undefined {
    if (!mayChangeDay(caller, date)) return 'past_day';
    if (taken.has(keyOf(date, child.id))) return 'already_assigned';
    if (closed.has(date)) return 'center_closed';
    if (onLeave.has(keyOf(date, child.id))) return 'on_leave';
    if (nannyId === undefined) return 'nanny_needed';
    if (child.hasLeft || (nannyId && !active.has(nannyId))) return 'departed';
    const birthDate = date < caller.today ? null : child.birthDate;
    if (statusOn({ ...child, birthDate }, date) !== 'enrolled') return 'outside_stay';
    return !nannyId || mayName(caller, child.linked, nannyId) ? undefined : 'nanny_not_linked';
  }

  return {
    isActive: (nannyId: string) => active.has(nannyId),
    examine: (
      date: Day,
      child: HeldChild,
      nannyId: string | null | undefined,
      hours: Span[] | null,
    ): DraftDay => ({
      date,
      child,
      hours,
      nannyId: nannyId ?? null,
      conflict: conflictOf(date, child, nannyId),
    }),
  };
}

export async function draftRange(
  caller: Caller,
  input: Input<typeof api.planRange>,
  leaveOf: LeaveReader,
): Promise<DraftDay[]> {
  const range = readRange(caller, input);
  const chosen = await holdChildren(caller, input.childIds);
  if (chosen.some((child) => child.hasLeft)) throw notFound('childIds');
  const { isActive, examine } = await examiner(caller, range, input.childIds, leaveOf);
  if (input.nannyId && !isActive(input.nannyId)) throw notFound('nannyId');

  const hours = input.hours ? checkedSpans(input.hours, 'hours') : null;

  function nannyOf({ linked }: HeldChild) {
    if (input.nannyId !== undefined) return input.nannyId;
    if (linked.length === 1) return linked[0];
    return caller.center.hasSections ? null : undefined;
  }

  return eachDay(range.start, range.end)
    .filter((date) => input.weekdays.includes(weekdayOf(date)))
    .flatMap((date) => chosen.map((child) => examine(date, child, nannyOf(child), hours)));
}

function daysOf(caller: Caller, condition: SQL | undefined) {
  return caller.tx
    .select({
      date: assignments.date,
      childId: assignments.childId,
      nannyId: assignments.nannyId,
      hours: assignments.hours,
    })
    .from(assignments)
    .where(and(condition, looksAfterChild.where(caller, assignments.childId)))
    .orderBy(assignments.date);
}

const ofNanny = (nannyId?: string) => (nannyId ? eq(assignments.nannyId, nannyId) : undefined);

export async function draftWeekCopy(
  caller: Caller,
  input: Input<typeof api.copyWeek>,
  leaveOf: LeaveReader,
): Promise<DraftDay[]> {
  const { weeks = 1 } = input;
  const source = mondayOf(dayFrom(input.from, caller.center.timeZone));
  const start = mondayOf(dayFrom(input.to, caller.center.timeZone));
  const end = addDays(start, weeks * 7 - 1);
  if (end > lastDay) throw beyondCalendar();

  const model = await daysOf(
    caller,
    and(between(assignments.date, source, addDays(source, 6)), ofNanny(input.nannyId)),
  );
  const childIds = [...new Set(model.map(({ childId }) => childId))];
  const byId = new Map((await holdChildren(caller, childIds)).map((child) => [child.id, child]));
  const { examine } = await examiner(caller, { start, end }, childIds, leaveOf);

  const shifts = Array.from({ length: weeks }, (_, week) => daysBetween(source, start) + week * 7);
  return shifts.flatMap((shift) =>
    model.flatMap(({ date, childId, nannyId, hours }) => {
      const child = byId.get(childId);
      return child ? [examine(addDays(date, shift), child, nannyId, hours)] : [];
    }),
  );
}

const clearDaysOf = (draft: DraftDay[]): PlannedDay[] =>
  draft.flatMap(({ child, conflict, ...day }) => (conflict ? [] : [{ ...day, childId: child.id }]));

export async function previewDrafted(caller: Caller, draft: DraftDay[]): Promise<api.BulkOutcome> {
  return { ...outcomeOf(draft), ...(await checkRoom(caller, { days: clearDaysOf(draft) })) };
}

export async function addDrafted(caller: Caller, draft: DraftDay[]): Promise<api.BulkOutcome> {
  const clear = clearDaysOf(draft);
  const rows = await insertAssignments(caller, clear);
  await announce(caller, additions(rows));
  const added = new Set(rows.map(({ date, childId }) => keyOf(date, childId)));
  // Another request may have taken a day since the draft.
  return previewDrafted(
    caller,
    draft.map((day) =>
      day.conflict || added.has(keyOf(day.date, day.child.id))
        ? day
        : { ...day, conflict: 'already_assigned' },
    ),
  );
}

async function draftRemoval(caller: Caller, input: Input<typeof api.removeRange>) {
  const { start, end } = readRange(caller, input);
  const byId = new Map((await holdChildren(caller, input.childIds)).map((child) => [child.id, child]));
  const which = and(
    between(assignments.date, start, end),
    inArray(assignments.childId, input.childIds),
    ofNanny(input.nannyId),
    input.weekdays && inArray(sql`extract(isodow from ${assignments.date})::int`, input.weekdays),
  );
  const draft = (await daysOf(caller, which)).flatMap(({ date, childId, ...day }): DraftDay[] => {
    const child = byId.get(childId);
    return child
      ? [{ ...day, date, child, conflict: mayChangeDay(caller, date) ? undefined : 'past_day' }]
      : [];
  });
  return { which, outcome: outcomeOf(draft) };
}

export async function previewRemoval(
  caller: Caller,
  input: Input<typeof api.removeRange>,
): Promise<api.BulkOutcome> {
  return (await draftRemoval(caller, input)).outcome;
}

export async function removeRange(
  caller: Caller,
  input: Input<typeof api.removeRange>,
): Promise<api.BulkOutcome> {
  const { which, outcome } = await draftRemoval(caller, input);
  const removed = await deleteAssignments(caller, and(which, isEditable(caller)));
  await announce(caller, removals(removed));
  return {
    ...outcome,
    count: removed.length,
    childCount: new Set(removed.map(({ childId }) => childId)).size,
  };
}
