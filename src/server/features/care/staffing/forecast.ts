import { walkers } from './tables.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import {
  headcountOf,
  requiredAdults,
  type Headcount,
  ageAndWalkingOn,
} from '#contract/features/care/staffing/rules.ts';
import { eq } from 'drizzle-orm';
import { children } from '#server/features/people/children/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Day } from '#contract/days.ts';

/** What the ratio needs to know of some children on a day. */
export async function loadHeadcounter({ tx }: Scope) {
  const structure = await loadSettings(tx);
  const rows = await tx
    .select({ child: children, saidToWalk: walkers.walks })
    .from(children)
    .leftJoin(walkers, eq(walkers.childId, children.id));
  const byId = new Map(rows.map((row) => [row.child.id, row]));
  const count = (date: Day, childIds: string[]): Headcount => {
    const present = childIds
      .flatMap((id) => byId.get(id) ?? [])
      .map(({ child, saidToWalk }) => ageAndWalkingOn({ ...child, saidToWalk }, date));
    return headcountOf(present);
  };
  return { structure, count };
}

/** Gives the function that counts the adults whom some children need on a day, as the day's ratio would. */
export async function loadAdultCounter(scope: Scope) {
  const { structure, count } = await loadHeadcounter(scope);
  return (date: Day, childIds: string[]): number => requiredAdults(structure, count(date, childIds));
}
