export const importLimits = {
  megabytes: 5,

  rows: 5000,
  /** Those with a contract, a section, a balance or the like, each of which is checked as its own form would be. */
  detailedRows: 300,

  /** How many problems, and how many warnings, an answer spells out. */
  remarks: 500,
} as const;

export const dateOrders = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const templateFormats = ['xlsx', 'csv'] as const;

/** A column's name in a spreadsheet: A for 0, AA for 26. */
export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
