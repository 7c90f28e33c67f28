import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { MemberKind } from '#contract/features/money/cotisations/rules.ts';
import type { Cents } from '#contract/money.ts';
import { subquery } from '#server/platform/db/sql.ts';
import { cotisations } from './tables.ts';

interface LastCotisation {
  validUntil: Day;
  amount: Cents;
}

/** A column for a query on children or nannies. */
export function lastCotisation(kind: MemberKind, id: SQLWrapper | string): SQL<LastCotisation | null> {
  const { validUntil, amount, childId, nannyId } = cotisations;
  return subquery(sql`select json_build_object('validUntil', ${validUntil}, 'amount', ${amount}) from ${cotisations}
    where ${kind === 'child' ? childId : nannyId} = ${id} and ${cotisations.voidedAt} is null order by ${validUntil} desc limit 1`);
}
