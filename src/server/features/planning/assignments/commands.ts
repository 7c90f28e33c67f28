import { and, eq, gt, inArray } from 'drizzle-orm';
import { dayFrom, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { assignChild, updateAssignment } from '#contract/features/planning/assignments/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { isWithin } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { holdChild, holdNannies, linkedNannyIds } from '#server/features/people/index.ts';
import { forbidden, found, notFound } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { additions, announce, removals, type Guardians } from './announce.ts';
import { alreadyAssigned, notTheChildsNanny, pastDay } from './messages.ts';
import { mayChangeDay, mayGoTo } from './rules.ts';
import { assignments } from './tables.ts';
import { changeAssignments, deleteAssignments, insertAssignments, type PlannedDay } from './writes.ts';

export { insertAssignments };

function refusePastDay(caller: Caller, date: Day): void {
  if (!mayChangeDay(caller, date)) throw pastDay();
}

/** Checks that the caller may put this child with this nanny. Whoever is in `kept` is not checked again. */
async function holdPair(caller: Caller, { childId, nannyId }: PlannedDay, kept?: PlannedDay): Promise<void> {
  const [isNewChild, isNewNanny] = [childId !== kept?.childId, nannyId !== kept?.nannyId];
  if (isNewChild) {
    if (!(await isWithin(caller, looksAfterChild, 'children', childId))) throw notFound('childId');
    await holdChild(caller, childId, 'childId');
  }
  if (isNewNanny) await holdNannies(caller, [nannyId], 'nannyId');
  if ((isNewChild || isNewNanny) && !mayGoTo(await linkedNannyIds(caller, childId), nannyId))
    throw notTheChildsNanny();
}

export async function assign(caller: Caller, input: Input<typeof assignChild>): Promise<string> {
  const planned = { ...input, date: dayFrom(input.date, caller.center.timeZone) };
  await holdPair(caller, planned);
  refusePastDay(caller, planned.date);
  const [added] = await insertAssignments(caller, [planned]);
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
    nannyId: input.nannyId ?? current.nannyId,
  };
  // A past day can be corrected even though its child or its nanny has since left.
  await holdPair(caller, planned, planned.date <= caller.today ? current : undefined);
  refusePastDay(caller, planned.date);
  await announce(caller, await changeAssignments(caller, eq(assignments.id, id), planned));
}

export async function unassign(caller: Caller, id: string): Promise<void> {
  await holdEditable(caller, id);
  await announce(caller, removals(await deleteAssignments(caller, eq(assignments.id, id))));
}

export async function dropLaterDaysOfChild(
  scope: Scope,
  childId: string,
  guardians: Guardians,
): Promise<void> {
  const later = and(eq(assignments.childId, childId), gt(assignments.date, scope.today));
  await announce(scope, removals(await deleteAssignments(scope, later)), guardians);
}

export async function releaseLaterDaysOfNanny(scope: Scope, nannyId: string, replacementId?: string) {
  const later = and(eq(assignments.nannyId, nannyId), gt(assignments.date, scope.today));
  const changes = replacementId
    ? await changeAssignments(scope, later, { nannyId: replacementId })
    : removals(await deleteAssignments(scope, later));
  await announce(scope, changes);
}

interface Replacement {
  freed: Day[];
  reserved: Day[];
  /** Null: no day is added. */
  nannyId: string | null;
  formerNannyId?: string | null;
}

/**
 * Makes a child's calendar follow a contract, as one change. A reserved day that is already planned keeps its
 * nanny, unless it had the former terms' one: so a day that was handed to a colleague stays with her.
 */
export async function replaceDays(scope: Scope, childId: string, replacement: Replacement): Promise<void> {
  const { freed, reserved, nannyId, formerNannyId } = replacement;
  const on = (days: Day[]) => and(eq(assignments.childId, childId), inArray(assignments.date, days));
  const kept = new Set(reserved);
  const changes = removals(await deleteAssignments(scope, on(freed.filter((day) => !kept.has(day)))));
  if (nannyId && formerNannyId && formerNannyId !== nannyId) {
    const hers = and(on(reserved), eq(assignments.nannyId, formerNannyId));
    changes.push(...(await changeAssignments(scope, hers, { nannyId })));
  }
  const added = nannyId ? reserved.map((date) => ({ date, childId, nannyId })) : [];
  await announce(scope, [...changes, ...additions(await insertAssignments(scope, added))]);
}
