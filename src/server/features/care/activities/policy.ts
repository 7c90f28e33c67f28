import { eq, sql } from 'drizzle-orm';
import type { Actor, Caller } from '#server/access/actor.ts';
import { isWithin, rule, staff, type Policy } from '#server/access/policy.ts';
import { hasAuthority, inCenter } from '#server/access/relationships.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { authorityNeeded } from './messages.ts';

const anyNanny = rule({ admin: inCenter, nanny: inCenter, parent: inCenter });

/** Whether a parent may read depends on their children, which a role alone does not tell. */
async function requireReader(caller: Caller): Promise<true> {
  if (staff.admits(caller.actor)) return true;
  if ((await caller.tx.$count(children, hasAuthority(caller, sql`children.id`))) > 0) return true;
  const { parentId } = caller.actor;
  const isNewcomer =
    parentId && (await caller.tx.$count(guardianships, eq(guardianships.parentId, parentId))) === 0;
  if (isNewcomer) return true;
  throw authorityNeeded();
}

export const readers: Policy = { admits: () => true, reaches: requireReader };

/** A nanny who has left keeps her activities. */
export const readersOfNanny: Policy<{ id: string }> = {
  admits: readers.admits,
  reaches: async (caller, { id }) =>
    (await requireReader(caller)) && isWithin(caller, anyNanny, 'nannies', id, 'any'),
};

export function mayWrite({ managesCare, nannyId }: Actor, nannyIds: string[]): boolean {
  return managesCare || (nannyId !== null && nannyIds.includes(nannyId));
}
