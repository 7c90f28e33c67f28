import type { Day } from '#contract/days.ts';
import type { Bound } from '#server/platform/db/compiled.ts';
import type { Caller } from './actor.ts';

/** All that a rule of access may know of the caller. A `Caller` is one. */
export interface Viewer {
  actor: { accountId: Bound; isAdmin: boolean; nannyId: Bound | null; parentId: Bound | null };
  center: { teamSharesChildren: boolean };
  today: Bound<Day>;
}

/** For a compiled read, which is then written once for each mix of roles. */
export function viewerOf({ actor, center, today }: Caller): Viewer {
  const { accountId, isAdmin, nannyId, parentId } = actor;
  return {
    actor: { accountId, isAdmin, nannyId, parentId },
    center: { teamSharesChildren: center.teamSharesChildren },
    today,
  };
}
