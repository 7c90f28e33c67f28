/** What someone may run for the whole centre. `server/access/rights.ts` says which roles give which. */
export type Rights = Record<
  'managesCenter' | 'managesPeople' | 'managesPlanning' | 'managesCare' | 'managesMoney',
  boolean
>;

/** The roles that an admin gives to an account itself. */
export const managerRoles = ['admin', 'finance'] as const;
export type ManagerRole = (typeof managerRoles)[number];
