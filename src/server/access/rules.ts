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

export const readsParent = rule({ admin: inCenter, nanny: caresForChildOf, parent: isThatParent });
export const managesParent = rule({ admin: inCenter, parent: isThatParent });
