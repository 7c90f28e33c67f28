import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { rule, type Policy } from '#server/access/policy.ts';
import { hasAuthority, inCenter } from '#server/access/relationships.ts';
import { managesNanny } from '#server/access/rules.ts';
import { cotisations } from './tables.ts';

/** A nanny sees nothing of her children's money. */
const paysForChild = rule({ admin: inCenter, finance: inCenter, parent: hasAuthority });

export function isVisible(caller: Caller): SQL {
  return sql`(${paysForChild.where(caller, cotisations.childId)} or ${managesNanny.where(caller, cotisations.nannyId)})`;
}

export const onCotisation: Policy<{ id: string }> = {
  admits: () => true,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(cotisations, and(eq(cotisations.id, id), isVisible(caller)))) > 0,
};
