/** From the French chart of accounts. A family's is the start of each family's own. */
export const usualCodes = {
  families: '411',
  sales: '706',
  memberships: '756',
  bank: '512',
  cash: '531',
  deposits: '165',
  opening: '471',
};

export type AccountName = keyof typeof usualCodes;
export const accountNames = Object.keys(usualCodes) as [AccountName, ...AccountName[]];

/** By days past the due date. */
export const ages = ['notDue', 'upTo30', 'upTo60', 'upTo90', 'older'] as const;
