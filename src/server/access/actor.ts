import type { Day } from '#contract/days.ts';
import type { Language } from '#contract/language.ts';
import type { Rights } from '#contract/rights.ts';
import type { Scope } from '#server/platform/scope.ts';

/** All that a rule of access may know of someone. A `Caller` is one, and so is the owner of a calendar link. */
export interface Viewer {
  actor: Rights & Pick<Actor, 'accountId' | 'isAdmin' | 'isFinance' | 'nannyId' | 'parentId'>;
  center: { teamSharesChildren: boolean; hasSections: boolean };
  today: Day;
}

/** Who is calling. Roles add up: one account may be an admin, a nanny and a parent. */
export interface Actor extends Rights {
  accountId: string;
  sessionId: string;
  name: string;
  email: string;
  isAdmin: boolean;
  isSuperAdmin: boolean;
  isFinance: boolean;
  /** Their centre requires a second factor, and they have none. */
  mustEnrol?: boolean;
  /** Null when the account has no such record, or it is archived. */
  nannyId: string | null;
  parentId: string | null;
  language: Language;
}

/** A scope opened for a signed-in request. */
export interface Caller extends Scope {
  actor: Actor;
  /** The language of the request, which may differ from the account's. */
  language: Language;
}

export function hasAnyRole(roles: Pick<Actor, 'isAdmin' | 'isFinance' | 'nannyId' | 'parentId'>): boolean {
  return roles.isAdmin || roles.isFinance || roles.nannyId !== null || roles.parentId !== null;
}
