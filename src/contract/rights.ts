/** What someone may run for the whole centre. `server/access/rights.ts` says which roles give which. */
export type Rights = Record<
  'managesCenter' | 'managesPeople' | 'managesPlanning' | 'managesCare' | 'managesMoney',
  boolean
>;
