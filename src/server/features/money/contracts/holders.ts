import { and, eq, inArray, sql } from 'drizzle-orm';
import { joinName } from '#contract/names.ts';
import { children } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holdsContract } from './messages.ts';
import { contracts } from './tables.ts';

/**
 * A share of the bill passes to another guardian by itself, but a contract in one name cannot: no one else
 * signed it, and its price may tell of an income. So its holder stays until an admin ends or amends it, as
 * does the guardian whose household sets the price of a divided one.
 */
export async function refuseContractHolders({ tx, today }: Scope, parentIds: string[], childId?: string) {
  const { firstDay, lastDay, endedOn } = contracts;
  const reliedOn = sql`coalesce(${contracts.parentId},
    case when ${contracts.hourlyRate} is null then ${contracts.householdParentId} end)`;
  const [held] = await tx
    .select({ firstName: parents.firstName, lastName: parents.lastName, child: children.name })
    .from(contracts)
    .innerJoin(parents, eq(parents.id, reliedOn))
    .innerJoin(children, eq(children.id, contracts.childId))
    .where(
      and(
        inArray(parents.id, parentIds),
        childId ? eq(children.id, childId) : undefined,
        sql`coalesce(${endedOn}, ${lastDay}) >= greatest(${firstDay}, ${today}::date + 1)`,
      ),
    )
    .limit(1);
  if (held) throw holdsContract(joinName(held), held.child);
}
