import { and, eq, gte } from 'drizzle-orm';
import { addMonths, firstMonth, lastDay, monthOf, type Month } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { sharesNotWhole } from './messages.ts';
import { nextShares, shareOf, sharesIn, totalOf, type Share } from './rules.ts';
import { billShares } from './tables.ts';

async function replaceFrom(
  { tx }: Scope,
  childId: string,
  fromMonth: Month,
  shares: Share[],
  isStated: boolean,
) {
  await tx
    .delete(billShares)
    .where(and(eq(billShares.childId, childId), gte(billShares.fromMonth, fromMonth)));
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
  { tx, today }: Scope,
  childId: string,
  guardians: { parentId: string; share?: number }[],
): Promise<boolean> {
  const rows = await tx.select().from(billShares).where(eq(billShares.childId, childId));
  const current = sharesIn(rows, monthOf(today));
  return (
    [current, sharesIn(rows, monthOf(lastDay))].every((shares) => totalOf(shares) === 100) &&
    guardians.every(({ parentId, share }) => share === undefined || share === shareOf(current, parentId))
  );
}

/** Brings a child's shares in line with its active guardians, in order. The caller holds the child's row. */
export async function reviseShares(
  scope: Scope,
  childId: string,
  guardians: { parentId: string; share?: number }[],
  from?: Month,
): Promise<void> {
  const ofChild = eq(billShares.childId, childId);
  const rows = await scope.tx.select().from(billShares).where(ofChild);
  const start = from ?? monthOf(scope.today);
  const current = sharesIn(rows, start);

  if (guardians.length === 0) {
    // The last payer still owes the month in which they leave. Later months have no payer.
    const nobody = current.map(({ parentId }) => ({ parentId, share: 0 }));
    if (totalOf(current) > 0) await replaceFrom(scope, childId, from ?? addMonths(start, 1), nobody, true);
    return;
  }

  const shares = nextShares(current, guardians);
  if (totalOf(shares) !== 100) throw sharesNotWhole(totalOf(shares));

  const isStated = guardians.some(({ share }) => share !== undefined);
  const isFirstSet = rows.length === 0 || (isStated && !from && rows.every((row) => !row.isStated));
  if (isFirstSet) return replaceFrom(scope, childId, firstMonth, shares, isStated);

  const stays = (parentId: string) => guardians.some((guardian) => guardian.parentId === parentId);
  const losesLaterPayer = rows.some((row) => row.fromMonth > start && row.share > 0 && !stays(row.parentId));
  const differs = shares.some(({ parentId, share }) => share !== shareOf(current, parentId));
  if (differs || losesLaterPayer || (from && isStated))
    await replaceFrom(scope, childId, start, shares, true);
}
