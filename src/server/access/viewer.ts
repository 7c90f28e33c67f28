import type { Day } from '#contract/days.ts';
import type { Rights } from '#contract/rights.ts';
import type { Actor } from './actor.ts';

/** All that a rule of access may know of someone. A `Caller` is one, and so is the owner of a calendar link. */
export interface Viewer {
  actor: Rights & Pick<Actor, 'accountId' | 'isAdmin' | 'nannyId' | 'parentId'>;
  center: { teamSharesChildren: boolean };
  today: Day;
}
