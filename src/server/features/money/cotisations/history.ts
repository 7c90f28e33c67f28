import { and, desc, eq, gte, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { daysOfYear } from '#contract/days.ts';
import type { Cotisation } from '#contract/features/money/cotisations/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { isVisible } from './policy.ts';
import { cotisations } from './tables.ts';

async function select(caller: Caller, condition: SQL | undefined): Promise<Cotisation[]> {
  const { id, childId, nannyId, amount, paidOn, validUntil } = cotisations;
  const member = {
    id: sql<string>`coalesce(${childId}, ${nannyId})`,
    name: sql<string>`coalesce(${children.name}, ${nannies.name})`,
  };
  const rows = await caller.tx
    .select({ id, childId, member, amount, paidOn, validUntil })
    .from(cotisations)
    .leftJoin(children, eq(children.id, childId))
    .leftJoin(nannies, eq(nannies.id, nannyId))
    .where(and(isVisible(caller), isNull(cotisations.voidedAt), condition))
    .orderBy(desc(paidOn), alphabetically(member.name), desc(validUntil), id);
  return rows.map((row) => ({ ...row, kind: row.childId ? 'child' : 'nanny', amount: toEuros(row.amount) }));
}

export function findCotisations(caller: Caller, year: number): Promise<Cotisation[]> {
  const { start, end } = daysOfYear(year);
  return select(caller, and(lte(cotisations.paidOn, end), gte(cotisations.validUntil, start)));
}

export async function findCotisation(caller: Caller, id: string): Promise<Cotisation> {
  return found((await select(caller, eq(cotisations.id, id)))[0]);
}
