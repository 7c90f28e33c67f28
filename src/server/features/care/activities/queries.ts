import { and, between, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { addDays } from '#contract/days.ts';
import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { readRange } from '#server/platform/day-range.ts';
import { alphabetically, jsonList } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { mayWrite } from './policy.ts';
import { activities, activityNannies } from './tables.ts';

const team = jsonList<Activity['nannies'][number]>(
  { id: nannies.id, name: nannies.name, archived: sql`${nannies.archivedAt} is not null` },
  sql`from ${activityNannies} join ${nannies} on ${nannies.id} = ${activityNannies.nannyId}
      where ${activityNannies.activityId} = ${activities.id}`,
  sql`${alphabetically(nannies.name)}, ${nannies.id}`,
);

async function select({ tx, actor }: Caller, condition: SQL | undefined): Promise<Activity[]> {
  const { id, date, startTime, endTime, name, comment } = activities;
  const rows = await tx
    .select({ id, date, startTime, endTime, name, comment, nannies: team })
    .from(activities)
    .where(condition)
    .orderBy(date, startTime, endTime, alphabetically(name), id);
  return rows.map((row) => {
    const nannyIds = row.nannies.map((nanny) => nanny.id);
    return { ...row, start: row.startTime, end: row.endTime, nannyIds, editable: mayWrite(actor, nannyIds) };
  });
}

export function findActivities(
  caller: Caller,
  { nannyId, ...given }: { start?: string; end?: string; nannyId?: string },
): Promise<Activity[]> {
  const { start, end } =
    (given.start ?? given.end)
      ? readRange(caller, given)
      : { start: addDays(caller.today, -90), end: addDays(caller.today, 300) };
  const activitiesOf = (id: string) =>
    caller.tx
      .select({ id: activityNannies.activityId })
      .from(activityNannies)
      .where(eq(activityNannies.nannyId, id));
  return select(
    caller,
    and(
      between(activities.date, start, end),
      nannyId ? inArray(activities.id, activitiesOf(nannyId)) : undefined,
    ),
  );
}

export async function describeActivity(caller: Caller, id: string): Promise<Activity> {
  return found((await select(caller, eq(activities.id, id)))[0]);
}

export function findTeam({ tx }: Caller) {
  return tx
    .select({ id: nannies.id, name: nannies.name })
    .from(nannies)
    .where(isNull(nannies.archivedAt))
    .orderBy(alphabetically(nannies.name), nannies.id);
}
