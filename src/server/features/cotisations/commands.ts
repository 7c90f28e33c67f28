import type { Cents } from '#contract/money.ts';
import { centerSettings } from '#server/features/centers/tables.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { lastCotisation } from './queries.ts';
import { renewedUntil, type MemberKind } from '#contract/features/cotisations/rules.ts';
import { cotisations } from './tables.ts';

/** Without an amount, the member pays what they last paid, or else the centre's amount. */
export async function payCotisation(
  { tx, today }: Scope,
  kind: MemberKind,
  id: string,
  amount?: Cents,
): Promise<void> {
  await takeTurn(tx, `cotisation ${id}`);
  const { last, usual } = only(
    await tx
      .select({ last: lastCotisation(kind, id), usual: centerSettings[`${kind}Cotisation`] })
      .from(centerSettings),
  );
  await tx.insert(cotisations).values({
    ...(kind === 'child' ? { childId: id } : { nannyId: id }),
    amount: amount ?? last?.amount ?? usual,
    paidOn: today,
    validUntil: renewedUntil(kind, last?.validUntil ?? null, today),
  });
}
