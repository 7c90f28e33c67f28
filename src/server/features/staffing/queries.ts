import { sql, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Shift, Team } from '#contract/features/staffing/endpoints.ts';
import { timeAt } from '#contract/clock-time.ts';
import { minutesBetween } from '#contract/features/staffing/durations.ts';
import type { Caller } from '#server/access/actor.ts';
import { alphabetically, jsonList, rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { isMembersShift, personIdOf, team } from './people.ts';
import { loadPresence } from './presence.ts';

/** Its instants are text when it comes from JSON. */
interface ShiftRow extends Pick<Shift, 'id' | 'date' | 'withChildren' | 'correctedBy'> {
  arrivedAt: Date | string;
  leftAt: Date | string | null;
}

export function presentShift({ center }: Scope, { arrivedAt, leftAt, ...shift }: ShiftRow): Shift {
  return {
    ...shift,
    arrival: timeAt(arrivedAt, center.timeZone),
    departure: leftAt && timeAt(leftAt, center.timeZone),
    minutes: leftAt ? minutesBetween(arrivedAt, leftAt) : null,
  };
}

/** The team, each with those of their shifts that pass `which`. Someone who has left is in it only if they have one. */
export async function findMembers(scope: Scope, which: SQL, who = sql`true`) {
  const shiftList = jsonList<ShiftRow>(
    {
      id: sql`shift.id`,
      date: sql`shift.date`,
      arrivedAt: sql`shift.arrived_at`,
      leftAt: sql`shift.left_at`,
      withChildren: sql`shift.with_children`,
      correctedBy: sql`shift.corrected_by`,
    },
    sql`from chosen shift where ${isMembersShift}`,
    sql`shift.arrived_at`,
  );
  const rows = await rowsOf<{
    id: string;
    name: string;
    isNanny: boolean;
    isActive: boolean;
    shifts: ShiftRow[];
  }>(
    scope.tx,
    sql`with chosen as materialized (select * from shifts shift where ${which})
        select id, name, is_nanny as "isNanny", is_active as "isActive", ${shiftList} as shifts
        from ${team} member
        where ${who} and (is_active or is_nanny or id in (select account_id from chosen))
        order by ${alphabetically(sql`name`)}`,
  );
  return rows
    .filter(({ isActive, shifts }) => isActive || shifts.length > 0)
    .map((member) => ({ ...member, shifts: member.shifts.map((shift) => presentShift(scope, shift)) }));
}

export async function describeTeam(caller: Caller, date: Day): Promise<Team> {
  const { actor, today } = caller;
  const members = await findMembers(
    caller,
    sql`shift.date = ${date} or shift.left_at is null`,
    actor.isAdmin ? undefined : sql`member.id = ${personIdOf(actor)}`,
  );
  const { children } = await loadPresence(caller);
  return {
    members: members
      .map((member) => ({ ...member, shifts: member.shifts.filter((shift) => shift.date === date) }))
      .filter(({ isActive, shifts }) => isActive || shifts.length > 0),
    forgotten: members.flatMap((person) =>
      person.shifts
        .filter((shift) => shift.date < today && !shift.departure)
        .map((shift) => ({ ...shift, person })),
    ),
    children: children
      .filter(({ isCallers }) => isCallers)
      .map((child) => ({
        ...child,
        isFromAge: child.saidToWalk === null,
        isHere: child.whereabouts === 'here',
      })),
  };
}
