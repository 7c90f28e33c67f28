import { and, eq, gte, sql } from 'drizzle-orm';
import { addMonths, firstMonth, lastDay, monthOf, type Month } from '#contract/days.ts';
import {
  areSame,
  nextShares,
  passedOn,
  shareOf,
  sharesIn,
  totalOf,
  type Share,
} from '#contract/features/people/children/shares.ts';
import { jsonList } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { sharesNotWhole } from './messages.ts';
import { billShares, children } from './tables.ts';

const since = (childId: string, month: Month) =>
  and(eq(billShares.childId, childId), gte(billShares.fromMonth, month));

function loadShares({ tx }: Scope, childId: string) {
  return tx.select().from(billShares).where(eq(billShares.childId, childId));
}

/** The month from which no one pays, if the last payer has left. */
function unpaidFrom(rows: Awaited<ReturnType<typeof loadShares>>): Month | undefined {
  const latest = sharesIn(rows, monthOf(lastDay));
  return totalOf(latest) === 0 ? latest[0]?.fromMonth : undefined;
}

async function replaceFrom(
  { tx }: Scope,
  childId: string,
  fromMonth: Month,
  shares: Share[],
  isStated: boolean,
) {
  await tx.delete(billShares).where(since(childId, fromMonth));
  await tx.insert(billShares).values(
    shares.map(({ parentId, share }, position) => ({
      childId,
      fromMonth,
      parentId,
      share,
      position,
      isStated,
    })),
  );
}

/**
 * Whether the bill has payers and the request says nothing new of them. Revising the shares then
 * would end early those of a departing payer, and turn a first guardian's default into a decision.
 */
export async function sharesStand(
  scope: Scope,
  childId: string,
  guardians: { parentId: string; share?: number }[],
): Promise<boolean> {
  const rows = await loadShares(scope, childId);
  const current = sharesIn(rows, monthOf(scope.today));
  return (
    [current, sharesIn(rows, monthOf(lastDay))].every((shares) => totalOf(shares) === 100) &&
    guardians.every(({ parentId, share }) => share === undefined || share === shareOf(current, parentId))
  );
}

/**
 * Moves the leavers' shares, and no one else's, in the set in force and in each later one. A last
 * payer still owes the month in which they leave. The caller holds the child's row, as below.
 */
export async function passSharesOn(
  scope: Scope,
  childId: string,
  leavers: string[],
  heir: string | undefined,
  from = addMonths(monthOf(scope.today), heir ? 0 : 1),
): Promise<void> {
  const rows = await loadShares(scope, childId);
  const later = rows.map((row) => row.fromMonth).filter((month) => month > from);
  const sets = [...new Set([from, ...later])].toSorted().map((month) => {
    const before = sharesIn(rows, month);
    return { month, before, after: passedOn(before, leavers, heir) };
  });
  if (sets.every(({ before, after }) => areSame(before, after))) return;

  await scope.tx.delete(billShares).where(since(childId, from));
  let previous: Share[] = sharesIn(rows, addMonths(from, -1));
  for (const { month, after } of sets) {
    if (!areSame(previous, after)) await replaceFrom(scope, childId, month, after, true);
    previous = after;
  }
}

/** A payer who comes back pays only the months that no one else does. */
export async function resumePaying(scope: Scope, childId: string, parentId: string): Promise<void> {
  const from = unpaidFrom(await loadShares(scope, childId));
  if (from) await replaceFrom(scope, childId, from, [{ parentId, share: 100 }], true);
}

/** Brings a child's shares in line with its active guardians, in order. There is at least one. */
export async function reviseShares(
  scope: Scope,
  childId: string,
  guardians: { parentId: string; share?: number }[],
  from?: Month,
): Promise<void> {
  const rows = await loadShares(scope, childId);
  const unpaid = unpaidFrom(rows);
  const thisMonth = monthOf(scope.today);
  // By default the new payers also take the past months that no one pays.
  const start = from ?? (unpaid && unpaid < thisMonth ? unpaid : thisMonth);
  const current = sharesIn(rows, start);

  const shares = nextShares(current, guardians);
  if (totalOf(shares) !== 100) throw sharesNotWhole(totalOf(shares));

  const isStated = guardians.some(({ share }) => share !== undefined);
  const replacesDefault = isStated && !from && rows.every((row) => !row.isStated);
  if (rows.length === 0 || replacesDefault) return replaceFrom(scope, childId, firstMonth, shares, isStated);

  const stays = (parentId: string) => guardians.some((guardian) => guardian.parentId === parentId);
  const losesLaterPayer = rows.some((row) => row.fromMonth > start && row.share > 0 && !stays(row.parentId));
  const differs = shares.some(({ parentId, share }) => share !== shareOf(current, parentId));
  if (differs || unpaid || losesLaterPayer || (from && isStated))
    await replaceFrom(scope, childId, start, shares, true);
}

/** A column for a query on children: all of a child's sets of shares. */
export const sharesColumn = jsonList<{ fromMonth: Month; parentId: string; position: number; share: number }>(
  {
    fromMonth: billShares.fromMonth,
    parentId: billShares.parentId,
    position: billShares.position,
    share: billShares.share,
  },
  sql`from ${billShares} where ${billShares.childId} = ${children.id}`,
);
