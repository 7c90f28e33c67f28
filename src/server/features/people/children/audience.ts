import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { children, guardianships } from './tables.ts';

/* The accounts to tell. Someone who is archived, or has no account, is in none of these lists. */

/** A guardian without authority is told of the planning and the feed (`any`), and of nothing else. */
export async function guardiansOf({ tx }: Scope, childIds: string[], which: 'any' | 'with authority') {
  return tx
    .select({ accountId: accounts.id, childId: guardianships.childId })
    .from(guardianships)
    .innerJoin(children, and(eq(children.id, guardianships.childId), isNull(children.archivedAt)))
    .innerJoin(parents, and(eq(parents.id, guardianships.parentId), isNull(parents.archivedAt)))
    .innerJoin(accounts, eq(accounts.id, parents.accountId))
    .where(
      and(
        inArray(guardianships.childId, childIds),
        eq(guardianships.suspended, false),
        which === 'any' ? undefined : eq(guardianships.authority, true),
      ),
    );
}

export async function nannyAccounts({ tx }: Scope, nannyIds: string[]) {
  return tx
    .select({ accountId: accounts.id, nannyId: nannies.id })
    .from(nannies)
    .innerJoin(accounts, eq(accounts.id, nannies.accountId))
    .where(and(inArray(nannies.id, nannyIds), isNull(nannies.archivedAt)));
}

export async function adminAccounts({ tx }: Scope) {
  return tx.select({ accountId: accounts.id }).from(accounts).where(eq(accounts.isAdmin, true));
}

/** The admins, and those who keep the accounts. */
export async function moneyAccounts({ tx }: Scope) {
  return tx.select({ accountId: accounts.id }).from(accounts).where(or(accounts.isAdmin, accounts.isFinance));
}
