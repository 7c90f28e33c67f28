import { rule } from './policy.ts';
import {
  caresFor,
  caresForChildOf,
  entrustsChildTo,
  hasAuthority,
  inCenter,
  isGuardian,
  isThatNanny,
  isThatParent,
  worksWith,
} from './relationships.ts';

/* The reach of each role over people, which several features share. */

export const adminOnly = rule({ admin: inCenter });

/** A child's name and planning. A guardian without authority gets no further than this. */
export const knowsChild = rule({ admin: inCenter, nanny: caresFor, parent: isGuardian });
export const readsChild = rule({ admin: inCenter, nanny: caresFor, parent: hasAuthority });
export const looksAfterChild = rule({ admin: inCenter, nanny: caresFor });

/** A nanny's name and contact. */
export const knowsNanny = rule({ admin: inCenter, nanny: worksWith, parent: entrustsChildTo });
export const managesNanny = rule({ admin: inCenter, nanny: isThatNanny });

export const readsParent = rule({
  admin: inCenter,
  finance: inCenter,
  nanny: caresForChildOf,
  parent: isThatParent,
});
export const managesParent = rule({ admin: inCenter, parent: isThatParent });

export const runsAccounts = rule({ admin: inCenter, finance: inCenter });

/** A payer's invoices, payments and income. */
export const knowsAccount = rule({ admin: inCenter, finance: inCenter, parent: isThatParent });

/** A child's name in a list, which the accounts need too. */
export const namesChild = rule({ admin: inCenter, finance: inCenter, nanny: caresFor, parent: isGuardian });
