import { eq, sql, type SQL } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import type { Day } from '#contract/days.ts';
import type { Shift, Team } from '#contract/features/care/staffing/endpoints.ts';
import { minutesBetween } from '#contract/features/care/staffing/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { alphabetically, jsonList, rowsOf } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { formerAdmin } from './messages.ts';
import { isMembersShift, personIdOf, team } from './people.ts';
import { loadPresence } from './presence.ts';
import { shifts } from './tables.ts';

/** Its instants are text when it comes from JSON. */
interface ShiftRow extends Pick<Shift, 'id' | 'date' | 'withChildren' | 'correctedBy'> {
  arrivedAt: Date | string;
  leftAt: Date | string | null;
}

/** A shift or a visit, by the centre's clock. */
export function clockTimesOf(
  { center }: Scope,
  { arrivedAt, leftAt }: Pick<ShiftRow, 'arrivedAt' | 'leftAt'>,
): Pick<Shift, 'arrival' | 'departure' | 'minutes'> {
  return {
    arrival: timeAt(arrivedAt, center.timeZone),
    departure: leftAt && timeAt(leftAt, center.timeZone),
    minutes: leftAt ? minutesBetween(arrivedAt, leftAt) : null,
  };
}

export function presentShift(scope: Scope, { arrivedAt, leftAt, ...shift }: ShiftRow): Shift {
  return { ...shift, ...clockTimesOf(scope, { arrivedAt, leftAt }) };
}

/** The team, each with those of their shifts that pass `which`. Someone who has left is in it only if they have one. */
export async function findMembers(caller: Caller, which: SQL, who = sql`true`) {
  // A deleted account takes its name with it, but a past day must not lose an adult who was there.
  const formerAdmins = sql`select distinct account_id, ${formerAdmin[caller.language]}::text, account_id, false, false
    from chosen where account_id is not null and account_id not in (select id from ${accounts})`;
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
    caller.tx,
    sql`with chosen as materialized (select * from ${shifts} shift where ${which})
        select id, name, is_nanny as "isNanny", is_active as "isActive", ${shiftList} as shifts
        from (${team} union all ${formerAdmins}) member
        where ${who} and (is_active or is_nanny or id in (select account_id from chosen))
        order by ${alphabetically(sql`name`)}`,
  );
  return rows
    .filter((member) => member.isActive || member.shifts.length > 0)
    .map((member) => ({ ...member, shifts: member.shifts.map((shift) => presentShift(caller, shift)) }));
}

export async function describeTeam(caller: Caller, date: Day): Promise<Team> {
  const { actor, today } = caller;
  const members = await findMembers(
    caller,
    sql`shift.date = ${date} or shift.left_at is null`,
    actor.managesCare ? undefined : sql`member.id = ${personIdOf(actor)}`,
  );
  const { children } = await loadPresence(caller);
  return {
    members: members
      .map((member) => ({ ...member, shifts: member.shifts.filter((shift) => shift.date === date) }))
      .filter((member) => member.isActive || member.shifts.length > 0),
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

export async function describeShift(scope: Scope, { id }: { id: string }): Promise<Shift> {
  return presentShift(scope, found((await scope.tx.select().from(shifts).where(eq(shifts.id, id)))[0]));
}
