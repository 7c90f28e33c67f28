import { and, between, eq } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt, type Day } from '#contract/days.ts';
import { headcountOf, type Headcount, ageAndWalkingOn } from '#contract/features/care/staffing/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { shifts, walkers } from '#server/features/care/staffing/tables.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import type { Interval } from '#server/features/planning/index.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

/** A visit or a shift, by the centre's clock. `end` is null until the departure, and 24:00 for one on a later day. */
export interface Presence {
  date: Day;
  start: string;
  end: string | null;
}

/** What the week and the history need beside the plan: real times, and who needs how much care. */
export async function loadCareFacts({ tx, center }: Scope, start: Day, end: Day) {
  function presenceOf<Row extends { date: Day; arrivedAt: Date; leftAt: Date | null }>({
    arrivedAt,
    leftAt,
    ...row
  }: Row) {
    const { timeZone } = center;
    const left = leftAt && (dayAt(leftAt, timeZone) > row.date ? '24:00' : timeAt(leftAt, timeZone));
    return { ...row, start: timeAt(arrivedAt, timeZone), end: left };
  }

  const { id, name, birthDate, statedAge, statedGroup } = children;
  const [{ kind, ratioRule }, people, came, worked] = await Promise.all([
    loadSettings(tx),
    tx
      .select({ id, name, birthDate, statedAge, statedGroup, saidToWalk: walkers.walks })
      .from(children)
      .leftJoin(walkers, eq(walkers.childId, id)),
    tx
      .select({
        childId: visits.childId,
        date: visits.date,
        arrivedAt: visits.arrivedAt,
        leftAt: visits.leftAt,
      })
      .from(visits)
      .where(between(visits.date, start, end))
      .orderBy(visits.arrivedAt),
    tx
      .select({ date: shifts.date, arrivedAt: shifts.arrivedAt, leftAt: shifts.leftAt })
      .from(shifts)
      .where(and(between(shifts.date, start, end), eq(shifts.withChildren, true))),
  ]);
  const byId = new Map(people.map((child) => [child.id, child]));

  return {
    rule: { kind, ratioRule },
    visits: groupBy(came.map(presenceOf), ({ date }) => date),
    shifts: groupBy(worked.map(presenceOf), ({ date }) => date),
    /** Gives the function that counts, for the ratio, those who are there at a minute of that day. */
    headcounter(
      date: Day,
      present: readonly { childId: string; stays: Interval[] }[],
    ): (minute: number) => Headcount {
      const described = present.map(({ childId, stays }) => ({
        stays,
        ...ageAndWalkingOn(found(byId.get(childId)), date),
      }));
      return (minute) =>
        headcountOf(
          described.filter(({ stays }) => stays.some(([from, to]) => from <= minute && minute < to)),
        );
    },
  };
}

export type CareFacts = Awaited<ReturnType<typeof loadCareFacts>>;
