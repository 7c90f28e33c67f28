import { bookedSpansOf } from './booked.ts';
import { publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { and, eq, gt, sql } from 'drizzle-orm';
import { dayFrom, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { assignChild, updateAssignment } from '#contract/features/planning/assignments/endpoints.ts';
import { spansText, type Span, joinSpans } from '#contract/hours.ts';
import { groupsOf } from '#contract/lists.ts';
import type { Caller } from '#server/access/actor.ts';
import { isWithin } from '#server/access/policy.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { checkStay, holdChild, holdNannies, linkedNannyIds } from '#server/features/people/index.ts';
import { checkedSpans } from '#server/platform/hours.ts';
import { forbidden, found, notFound } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { additions, announce, removals, type Guardians } from './announce.ts';
import { alreadyAssigned, notTheChildsNanny, pastDay } from './messages.ts';
import { mayChangeDay, mayName } from './rules.ts';
import { assignments } from './tables.ts';
import {
  changeAssignments,
  deleteAssignments,
  insertAssignments,
  type PlannedDay,
  daysOfChild,
} from './writes.ts';

function refusePastDay(caller: Caller, date: Day): void {
  if (!mayChangeDay(caller, date)) throw pastDay();
}

/** Checks that the caller may put this child with this nanny. Whoever is in `kept` is not checked again. */
async function holdPair(
  caller: Caller,
  { childId, nannyId, date }: PlannedDay,
  kept?: PlannedDay,
): Promise<void> {
  const isNewChild = childId !== kept?.childId;
  const isNewNanny = nannyId !== kept?.nannyId;
  if (isNewChild) {
    if (!(await isWithin(caller, looksAfterChild, 'children', childId))) throw notFound('childId');
    await holdChild(caller, childId, 'childId');
  }
  await checkStay(caller, childId, [date, date], ['date', 'date']);
  if (!nannyId) return;
  if (isNewNanny) await holdNannies(caller, [nannyId], 'nannyId');
  const isMovedByNanny = caller.center.hasSections && !caller.actor.managesPlanning && date !== kept?.date;
  if (
    (isNewChild || isNewNanny || isMovedByNanny) &&
    !mayName(caller, await linkedNannyIds(caller, childId), nannyId)
  )
    throw notTheChildsNanny();
}

export async function assign(caller: Caller, input: Input<typeof assignChild>): Promise<string> {
  const planned = {
    childId: input.childId,
    date: dayFrom(input.date, caller.center.timeZone),
    nannyId: input.nannyId ?? null,
    hours: input.hours ? checkedSpans(input.hours, 'hours') : null,
  };
  await holdPair(caller, planned);
  refusePastDay(caller, planned.date);
  const [added] = await insertAssignments(caller, [planned], input.restores);
  if (!added) throw alreadyAssigned();
  await announce(caller, additions([added]));
  return added.id;
}

async function holdEditable(caller: Caller, id: string): Promise<PlannedDay> {
  const current = found(
    (await caller.tx.select().from(assignments).where(eq(assignments.id, id)).for('update'))[0],
  );
  refusePastDay(caller, current.date);
  if (!(await isWithin(caller, looksAfterChild, 'children', current.childId, 'any'))) throw forbidden();
  return current;
}

export async function reassign(
  caller: Caller,
  { id, ...input }: Input<typeof updateAssignment>,
): Promise<void> {
  const current = await holdEditable(caller, id);
  const planned = {
    date: input.date ? dayFrom(input.date, caller.center.timeZone) : current.date,
    childId: input.childId ?? current.childId,
    nannyId: input.nannyId === undefined ? current.nannyId : input.nannyId,
    hours: input.hours === undefined ? current.hours : input.hours && checkedSpans(input.hours, 'hours'),
  };
  // A past day can be corrected even though its child or its nanny has since left.
  const isSameDay = caller.center.hasSections && planned.date === current.date;
  await holdPair(caller, planned, planned.date <= caller.today || isSameDay ? current : undefined);
  refusePastDay(caller, planned.date);
  await announce(caller, await changeAssignments(caller, eq(assignments.id, id), planned));
}

export async function unassign(caller: Caller, id: string): Promise<void> {
  await holdEditable(caller, id);
  await announce(caller, removals(await deleteAssignments(caller, eq(assignments.id, id))));
}

export async function dropDaysAfter(
  scope: Scope,
  childId: string,
  lastDay: Day,
  formerGuardians?: Guardians,
): Promise<void> {
  const later = and(eq(assignments.childId, childId), gt(assignments.date, lastDay));
  await announce(scope, removals(await deleteAssignments(scope, later)), formerGuardians);
}

/**
 * Gives a nanny's days after today to her replacement. Without one they are removed, except those that are
 * `reserved` or in a section, which stay with no nanny.
 */
export async function releaseLaterDaysOfNanny(
  scope: Scope,
  nannyId: string,
  replacementId: string | undefined,
  reserved: { childId: string; date: Day }[],
) {
  const { childId, date } = assignments;
  const later = and(eq(assignments.nannyId, nannyId), gt(date, scope.today));
  const stays = sql`(${sectionOn(childId, date)} is not null or (${childId}, ${date}) in (select "childId", date
    from json_to_recordset(${JSON.stringify(reserved)}::text::json) as reserved("childId" uuid, date date)))`;
  const changes = await changeAssignments(scope, and(later, replacementId ? undefined : stays), {
    nannyId: replacementId ?? null,
  });
  await announce(scope, [...changes, ...removals(await deleteAssignments(scope, later))]);
}

interface Replacement {
  freed: Day[];
  reserved: { date: Day; hours: Span[] }[];
  nannyId: string | null;
  formerNannyId?: string | null;
  /** Nobody is notified. */
  isQuiet?: boolean;
}

/**
 * Makes a child's calendar follow a contract, as one change. A reserved day that is already planned takes its hours.
 * It keeps its nanny, unless that was the former terms' one: so a day that was handed to a colleague stays with her.
 */
export async function replaceDays(scope: Scope, childId: string, replacement: Replacement): Promise<void> {
  const { freed, nannyId, formerNannyId = null } = replacement;
  // Booked hours stay, beside the contract's or alone.
  const booked = await bookedSpansOf(scope, childId);
  const bookedOnly = [...new Set(freed)].filter(
    (day) => booked.has(day) && replacement.reserved.every(({ date }) => date !== day),
  );
  const reserved = [...replacement.reserved, ...bookedOnly.map((date) => ({ date, hours: [] }))].map(
    ({ date, hours }) => ({ date, hours: joinSpans([...hours, ...(booked.get(date) ?? [])]) }),
  );
  const on = (days: Day[]) => daysOfChild(childId, days);
  const kept = reserved.map(({ date }) => date);
  const changes = removals(await deleteAssignments(scope, on(freed.filter((day) => !kept.includes(day)))));

  if (formerNannyId !== nannyId) {
    const followsTerms = sql`coalesce(${assignments.nannyId} = ${formerNannyId}::uuid, ${assignments.nannyId} is null)`;
    changes.push(...(await changeAssignments(scope, and(on(kept), followsTerms), { nannyId })));
  }
  for (const alike of groupsOf(reserved, ({ hours }) => spansText(hours))) {
    const which = on(alike.map(({ date }) => date));
    changes.push(...(await changeAssignments(scope, which, { hours: alike[0].hours })));
  }
  const added = await insertAssignments(
    scope,
    reserved.map((day) => ({ ...day, childId, nannyId })),
  );
  if (replacement.isQuiet) await publishToStaffAndFamily(scope, 'planning', childId);
  else await announce(scope, [...changes, ...additions(added)]);
}

/** Gives a child these hours on a day, or no day at all without any. The nanny is for a new day. Gives its id. */
export async function setHoursOfDay(scope: Scope, planned: PlannedDay & { hours: Span[] }): Promise<string> {
  const { childId, date, hours } = planned;
  const named = and(eq(assignments.childId, childId), eq(assignments.date, date));
  if (hours.length === 0) {
    const removed = await deleteAssignments(scope, named);
    await announce(scope, removals(removed));
    return found(removed[0]).id;
  }
  const [added] = await insertAssignments(scope, [planned]);
  const changed = added ? [] : await changeAssignments(scope, named, { hours });
  await announce(scope, added ? additions([added]) : changed);
  return found(added ?? changed[0]?.after).id;
}
