import { eq } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { dayFrom } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type {
  Activity,
  createActivity,
  updateActivity,
} from '#contract/features/care/activities/endpoints.ts';
import { faultsOf } from '#contract/features/care/activities/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { holdNannies } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { announce } from './announce.ts';
import { badSlot, mustTakePart, nannyNeeded, notOnActivity } from './messages.ts';
import { mayWrite } from './policy.ts';
import { describeActivity } from './queries.ts';
import { activities, activityNannies } from './tables.ts';

type Draft = Pick<Activity, 'date' | 'startTime' | 'endTime' | 'name' | 'nannyIds'> & {
  comment?: string | null;
};

function checkSlot({ today }: Scope, draft: Draft): void {
  const [first, ...others] = faultsOf(draft, today);
  if (first) throw badSlot(first, others);
}

/** A nanny who has left may stay on her activities, but joins none and is not enough for a new team. */
async function holdTeam(scope: Scope, nannyIds: string[], current: Activity['nannies'] = []): Promise<void> {
  const active = nannyIds.filter((id) => !current.some((nanny) => nanny.id === id && nanny.archived));
  if (active.length === 0) throw nannyNeeded();
  await holdNannies(scope, active, 'nannyIds');
}

async function linkTeam({ tx }: Scope, activityId: string, nannyIds: string[]): Promise<void> {
  await tx.insert(activityNannies).values(nannyIds.map((nannyId) => ({ activityId, nannyId })));
}

/** Saves an activity without notifying anyone. */
export async function insertActivity(scope: Scope, draft: Draft): Promise<string> {
  checkSlot(scope, draft);
  await holdTeam(scope, draft.nannyIds);
  const { id } = only(await scope.tx.insert(activities).values(draft).returning({ id: activities.id }));
  await linkTeam(scope, id, draft.nannyIds);
  return id;
}

export async function addActivity(caller: Caller, input: Input<typeof createActivity>): Promise<Activity> {
  if (input.nannyIds.length > 0 && !mayWrite(caller.actor, input.nannyIds)) throw mustTakePart();
  const id = await insertActivity(caller, { ...input, date: dayFrom(input.date, caller.center.timeZone) });
  const added = await describeActivity(caller, id);
  await announce(caller, 'added', added);
  return added;
}

/** Locks first and reads next, so that the team is the one left by whoever held the lock before. */
async function holdEditable(caller: Caller, id: string): Promise<Activity> {
  await caller.tx.select({ id: activities.id }).from(activities).where(eq(activities.id, id)).for('update');
  const current = await describeActivity(caller, id);
  if (!current.editable) throw notOnActivity();
  return current;
}

export async function changeActivity(
  caller: Caller,
  { id, ...input }: Input<typeof updateActivity>,
): Promise<Activity> {
  const { tx, center } = caller;
  const before = await holdEditable(caller, id);
  const { date, startTime, endTime, name, comment, nannyIds } = { ...before, ...input };
  const fields = { date: dayFrom(date, center.timeZone), startTime, endTime, name, comment };
  checkSlot(caller, { ...fields, nannyIds });
  await tx.update(activities).set(fields).where(eq(activities.id, id));

  if (nannyIds.toSorted().join() !== before.nannyIds.toSorted().join()) {
    await holdTeam(caller, nannyIds, before.nannies);
    await tx.delete(activityNannies).where(eq(activityNannies.activityId, id));
    await linkTeam(caller, id, nannyIds);
  }

  const after = await describeActivity(caller, id);
  if (JSON.stringify(after) !== JSON.stringify(before)) await announce(caller, 'changed', after, before);
  return after;
}

export async function removeActivity(caller: Caller, id: string): Promise<void> {
  const removed = await holdEditable(caller, id);
  await caller.tx.delete(activities).where(eq(activities.id, id));
  const hasEnded =
    `${removed.date} ${removed.endTime}` <= `${caller.today} ${timeAt(caller.now, caller.center.timeZone)}`;
  if (!hasEnded) await announce(caller, 'removed', removed);
}
