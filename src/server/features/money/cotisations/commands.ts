import { and, eq, isNull } from 'drizzle-orm';
import { renewedUntil, type MemberKind } from '#contract/features/money/cotisations/rules.ts';
import type { Cents } from '#contract/money.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { lastCotisation } from './queries.ts';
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

/** Those that were paid after it counted from its end, so they move back. */
export async function voidCotisation({ tx, now }: Scope, id: string): Promise<void> {
  const { childId, nannyId } = found((await tx.select().from(cotisations).where(eq(cotisations.id, id)))[0]);
  const [kind, memberId] = childId ? (['child', childId] as const) : (['nanny', found(nannyId)] as const);
  await takeTurn(tx, `cotisation ${memberId}`);
  const standing = await tx
    .select()
    .from(cotisations)
    .where(and(eq(cotisations[`${kind}Id`], memberId), isNull(cotisations.voidedAt)))
    .orderBy(cotisations.validUntil);
  const position = standing.findIndex((cotisation) => cotisation.id === id);
  if (position < 0) return;

  await tx.update(cotisations).set({ voidedAt: now }).where(eq(cotisations.id, id));
  let validUntil = standing[position - 1]?.validUntil ?? null;
  for (const later of standing.slice(position + 1)) {
    validUntil = renewedUntil(kind, validUntil, later.paidOn);
    await tx.update(cotisations).set({ validUntil }).where(eq(cotisations.id, later.id));
  }
}
