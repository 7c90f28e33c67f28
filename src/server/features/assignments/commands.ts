import { and, eq, gt } from 'drizzle-orm';
import { dayFrom, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { assignChild, updateAssignment } from '#contract/features/assignments/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { isWithin } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { holdChild } from '#server/features/children/commands.ts';
import { linkedNannyIds } from '#server/features/children/nanny-links.ts';
import { holdNannies } from '#server/features/nannies/commands.ts';
import { only, whenViolated } from '#server/platform/db/sql.ts';
import { forbidden, found, notFound } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { alreadyAssigned, notTheChildsNanny, pastDay } from './messages.ts';
import { assignments } from './tables.ts';

export interface PlannedDay {
  date: Day;
  childId: string;
  nannyId: string;
}

const whenTaken = whenViolated('assignments_one_a_day', alreadyAssigned);

function refusePastDay({ actor, today }: Caller, date: Day): void {
  if (!actor.isAdmin && date < today) throw pastDay();
}

/** Checks that the caller may put this child with this nanny. */
export async function holdPair(
  caller: Caller,
  { childId, nannyId }: Omit<PlannedDay, 'date'>,
): Promise<void> {
  if (!(await isWithin(caller, looksAfterChild, 'children', childId))) throw notFound('childId');
  await holdChild(caller, childId, 'childId');
  await holdNannies(caller, [nannyId], 'nannyId');
  const linked = await linkedNannyIds(caller, childId);
  if (linked.length > 0 && !linked.includes(nannyId)) throw notTheChildsNanny();
}

/** Writes days that have already been checked. */
export async function insertAssignments({ tx }: Scope, days: PlannedDay[]) {
  return days.length === 0 ? [] : tx.insert(assignments).values(days).returning().catch(whenTaken);
}

export async function assign(caller: Caller, input: Input<typeof assignChild>): Promise<string> {
  const planned = { ...input, date: dayFrom(input.date, caller.center.timeZone) };
  await holdPair(caller, planned);
  refusePastDay(caller, planned.date);
  return only(await insertAssignments(caller, [planned])).id;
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
  const isSamePair = planned.childId === current.childId && planned.nannyId === current.nannyId;
  if (!isSamePair || planned.date > caller.today) await holdPair(caller, planned);
  refusePastDay(caller, planned.date);
  await caller.tx.update(assignments).set(planned).where(eq(assignments.id, id)).catch(whenTaken);
}

export async function unassign(caller: Caller, id: string): Promise<void> {
  await holdEditable(caller, id);
  await caller.tx.delete(assignments).where(eq(assignments.id, id));
}

export async function dropLaterDaysOfChild({ tx, today }: Scope, childId: string): Promise<void> {
  await tx.delete(assignments).where(and(eq(assignments.childId, childId), gt(assignments.date, today)));
}

export async function releaseLaterDaysOfNanny({ tx, today }: Scope, nannyId: string, replacementId?: string) {
  const later = and(eq(assignments.nannyId, nannyId), gt(assignments.date, today));
  await (replacementId
    ? tx.update(assignments).set({ nannyId: replacementId }).where(later)
    : tx.delete(assignments).where(later));
}
