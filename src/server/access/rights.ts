import type { Rights } from '#contract/rights.ts';

/** Features and pages ask for a right, never for a role, so a new kind of manager starts here. */
export function rightsOf({ isAdmin, isFinance }: Record<'isAdmin' | 'isFinance', boolean>): Rights {
  return {
    managesCenter: isAdmin,
    managesPeople: isAdmin,
    managesPlanning: isAdmin,
    managesCare: isAdmin,
    managesMoney: isAdmin || isFinance,
  };
}
