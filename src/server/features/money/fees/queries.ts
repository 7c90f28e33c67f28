import { eq, sql } from 'drizzle-orm';
import type { Fee } from '#contract/features/money/fees/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { feeLinks, feePrices, fees } from './tables.ts';

export async function findFees({ tx }: Scope, id?: string): Promise<Fee[]> {
  const isOnPsu = sql<boolean>`exists (select from ${contracts} psu where psu.child_id = ${feeLinks.childId} and psu.tariff = 'psu'
    and to_char(coalesce(psu.ended_on, psu.last_day), 'YYYY-MM') >= ${feeLinks.fromMonth}
    and coalesce(to_char(psu.first_day, 'YYYY-MM') <= ${feeLinks.untilMonth}, true))`;
  const rows = await tx
    .select()
    .from(fees)
    .where(id ? eq(fees.id, id) : undefined)
    .orderBy(alphabetically(fees.name), fees.id);
  const prices = await tx.select().from(feePrices).orderBy(feePrices.fromMonth);
  const links = await tx
    .select({ link: feeLinks, child: { id: children.id, name: children.name }, isOnPsu })
    .from(feeLinks)
    .innerJoin(children, eq(children.id, feeLinks.childId))
    .orderBy(alphabetically(children.name), feeLinks.fromMonth);
  return rows.map((fee) => ({
    ...fee,
    prices: prices
      .filter(({ feeId }) => feeId === fee.id)
      .map(({ fromMonth, amount }) => ({ from: fromMonth, amount: toEuros(amount) })),
    links: links
      .filter(({ link }) => link.feeId === fee.id)
      .map((it) => ({
        ...it.link,
        child: it.child,
        from: it.link.fromMonth,
        until: it.link.untilMonth,
        warnings: fee.kind === 'per_meal' && it.isOnPsu ? ['meals_on_psu' as const] : [],
      })),
  }));
}

export async function describeFee(scope: Scope, { id }: { id: string }): Promise<Fee> {
  return found((await findFees(scope, id))[0]);
}
