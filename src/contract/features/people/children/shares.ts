import { toMonth, yearOf, type Month } from '#contract/days.ts';

export interface Share {
  parentId: string;
  share: number;
}

/** The set of shares in force in a month, first guardian first. */
export function sharesIn<Row extends { fromMonth: Month; position: number }>(
  rows: readonly Row[],
  month: Month,
): Row[] {
  const start = rows
    .map((row) => row.fromMonth)
    .filter((from) => from <= month)
    .toSorted()
    .at(-1);
  return rows.filter((row) => row.fromMonth === start).toSorted((a, b) => a.position - b.position);
}

/** The set in force in each month from January to this one. */
export function sharesSinceJanuary<Row extends { fromMonth: Month; position: number }>(
  rows: readonly Row[],
  until: Month,
): Row[][] {
  const months = Array.from({ length: 12 }, (_, rank) => toMonth(yearOf(until), rank + 1));
  return months.filter((month) => month <= until).map((month) => sharesIn(rows, month));
}

export function totalOf(shares: readonly Share[]): number {
  return shares.reduce((total, { share }) => total + share, 0);
}

export function shareOf(shares: readonly Share[], parentId: string): number {
  return shares.find((held) => held.parentId === parentId)?.share ?? 0;
}

/**
 * The shares of a new list of guardians. One that is left out keeps its value. When none is
 * stated, whatever the departing payers held goes to the first guardian.
 */
export function nextShares(
  current: readonly Share[],
  guardians: readonly { parentId: string; share?: number }[],
): Share[] {
  const shares = guardians.map(({ parentId, share }) => ({
    parentId,
    share: share ?? shareOf(current, parentId),
  }));
  const [first] = shares;
  if (first && guardians.every(({ share }) => share === undefined)) first.share += 100 - totalOf(shares);
  return shares;
}

export function areSame(a: readonly Share[], b: readonly Share[]): boolean {
  return [...a, ...b].every(({ parentId }) => shareOf(a, parentId) === shareOf(b, parentId));
}

/** A set once the leavers' shares have gone to the heir. Without an heir, no one pays. */
export function passedOn(shares: readonly Share[], leavers: readonly string[], heir?: string): Share[] {
  const staying = shares.filter(({ parentId }) => !leavers.includes(parentId));
  const freed = totalOf(shares) - totalOf(staying);
  if (freed === 0) return [...shares];
  if (!heir) return shares.map(({ parentId }) => ({ parentId, share: 0 }));
  if (!staying.some(({ parentId }) => parentId === heir)) staying.push({ parentId: heir, share: 0 });
  return staying.map(({ parentId, share }) => ({
    parentId,
    share: parentId === heir ? share + freed : share,
  }));
}
