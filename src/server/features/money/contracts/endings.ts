import { addDays, type Day } from '#contract/days.ts';
import { endOf } from '#contract/features/money/contracts/rules.ts';
import * as refuse from './messages.ts';
import type { ContractRow } from './tables.ts';

/* Ending a contract, and going back on it. Each function takes a child's contracts, and gives them as they will be. */

/** What ties a contract to its amendments. */
export type Link = Pick<
  ContractRow,
  'id' | 'amendsId' | 'firstDay' | 'endedOn' | 'endReason' | 'resumesUntil'
>;

const isCancelled = ({ endReason, endedOn, firstDay }: Link) =>
  endReason === 'ended' && endedOn !== null && endedOn < firstDay;

const withRow = (all: ContractRow[], row: ContractRow) => all.map((it) => (it.id === row.id ? row : it));

/** The amendment that follows it, or that would if its end were undone. */
function successorOf<Row extends Link>(row: Link, all: Row[]): Row | undefined {
  return all.find((it) => it.amendsId === row.id && (!isCancelled(it) || it.resumesUntil !== null));
}

function chainFrom(row: ContractRow, all: ContractRow[]): ContractRow[] {
  const next = successorOf(row, all);
  return next ? [row, ...chainFrom(next, all)] : [row];
}

/** A contract that has not begun by `lastDay` is cancelled. */
export function cutAfter(row: ContractRow, lastDay: Day): ContractRow {
  if (isCancelled(row)) return row;
  if (row.firstDay <= lastDay)
    return lastDay < endOf(row) ? { ...row, endedOn: lastDay, endReason: 'ended' } : row;
  const resumesUntil = row.amendsId ? endOf(row) : null;
  return { ...row, endedOn: addDays(row.firstDay, -1), endReason: 'ended', resumesUntil };
}

/** For a child's last day. Terms that an amendment was to follow the next day are ended, not amended. */
export function endedForGood(row: ContractRow, lastDay: Day): ContractRow {
  const isLast = row.endReason === 'amended' && row.endedOn === lastDay;
  return isLast ? { ...row, endReason: 'ended' } : cutAfter(row, lastDay);
}

/** Terms that only the child's exit cuts short can still be amended, up to that day. */
export const canAmend = ({ endedOn, firstDay, endBeforeExit }: ContractRow) =>
  endedOn === null || (endBeforeExit?.endedOn === null && endedOn >= firstDay);

export function canReopen(row: Link, all: Link[]): boolean {
  const next = successorOf(row, all);
  const isCancelledAmendment = row.amendsId !== null && isCancelled(row);
  return row.endedOn !== null && !isCancelledAmendment && (!next || isCancelled(next));
}

/** It runs until `until`, or until the amendment that its end had cancelled. */
function resume(row: ContractRow, until: Day, all: ContractRow[]): ContractRow[] {
  const next = successorOf(row, all);
  const running = { ...row, resumesUntil: null, endedOn: null, endReason: null };
  if (!next || until < addDays(next.firstDay, -1)) return withRow(all, cutAfter(running, until));
  const amended = withRow(all, { ...running, endedOn: addDays(next.firstDay, -1), endReason: 'amended' });
  return resume(next, next.resumesUntil ?? endOf(next), amended);
}

export function reopened(row: ContractRow, all: ContractRow[]): ContractRow[] {
  if (!canReopen(row, all)) throw refuse.nothingToReopen();
  return resume(row, row.lastDay, all);
}

function withAmendmentCancelled(
  row: ContractRow,
  earlier: ContractRow,
  until: Day,
  all: ContractRow[],
): ContractRow[] {
  const cancelled = chainFrom(row, all).map((it) => ({
    ...cutAfter(it, addDays(row.firstDay, -1)),
    resumesUntil: null,
  }));
  return resume(earlier, until, cancelled.reduce(withRow, all));
}

/** An end that is moved is first undone. The day before the first cancels the contract. */
export function ended(row: ContractRow, lastDay: Day, current: ContractRow[]): ContractRow[] {
  const earliest = addDays(row.firstDay, -1);
  if (isCancelled(row) && (row.amendsId !== null || lastDay === earliest)) throw refuse.alreadyEnded();
  const all = canReopen(row, current) ? reopened(row, current) : current;
  const chain = all.filter(({ id }) => id === row.id).flatMap((it) => chainFrom(it, all));
  const latest = addDays(endOf(chain.at(-1) ?? row), -1);
  if (lastDay < earliest || lastDay > latest) throw refuse.outsidePeriod('lastDay', earliest, latest);

  const earlier = all.find(({ id }) => id === row.amendsId);
  if (earlier && lastDay === earliest) {
    // A child who leaves early still does under the earlier terms.
    const end = chainFrom(current.find(({ id }) => id === row.id) ?? row, current).find(
      (it) => it.endReason === 'ended',
    );
    return withAmendmentCancelled(row, earlier, end?.endedOn ?? earlier.lastDay, all);
  }
  // The terms that are in force on the last day are ended, not amended, even if an amendment was to start the next.
  const last = chain.findLast(({ firstDay }) => firstDay <= lastDay) ?? row;
  const cut = chain.map((it) =>
    it.id === last.id ? { ...it, endedOn: lastDay, endReason: 'ended' as const } : cutAfter(it, lastDay),
  );
  return cut.reduce(withRow, all);
}
