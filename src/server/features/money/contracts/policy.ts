import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import type { Policy } from '#server/access/policy.ts';
import { isGuardian } from '#server/access/relationships.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { billShares } from '#server/features/people/children/tables.ts';
import { contracts } from './tables.ts';

/** A share of the child's bill, in a set of shares that is in force at some time during the contract. */
function hasShare(parentId: string): SQL {
  const { childId, firstDay, lastDay, endedOn } = contracts;
  return sql`exists (select 1 from ${billShares} mine
    where mine.child_id = ${childId} and mine.parent_id = ${parentId} and mine.share > 0
      and mine.from_month <= to_char(coalesce(${endedOn}, ${lastDay}), 'YYYY-MM')
      and not exists (select 1 from ${billShares} next
        where next.child_id = mine.child_id and next.from_month > mine.from_month
          and next.from_month <= to_char(${firstDay}, 'YYYY-MM')))`;
}

export function paysContract(caller: Caller): SQL<boolean> {
  const { parentId } = caller.actor;
  if (!parentId) return sql<boolean>`false`;
  return sql<boolean>`(${isGuardian(caller, contracts.childId)}
    and coalesce(${contracts.parentId} = ${parentId}, ${hasShare(parentId)}))`;
}

/** A price tells of an income, so only admins and those who pay it know it. */
export function knowsPrice(caller: Caller): SQL<boolean> {
  return caller.actor.managesMoney ? sql<boolean>`true` : paysContract(caller);
}

export function knowsHours(caller: Caller): SQL<boolean> {
  return sql<boolean>`(${knowsPrice(caller)} or ${looksAfterChild.where(caller, contracts.childId)})`;
}

/** For a route whose `{id}` is a contract, and whose answer has its price. */
export const onPricedContract: Policy<{ id: string }> = {
  admits: (actor) => actor.managesMoney || actor.parentId !== null,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(contracts, and(eq(contracts.id, id), knowsPrice(caller)))) > 0,
};
