import { and, eq, isNotNull, isNull, or } from 'drizzle-orm';
import type { User } from '#contract/features/office/admins/endpoints.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { signInColumns } from '#server/features/identity/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

const hasRole = or(accounts.isAdmin, accounts.isFinance, isNotNull(nannies.id), isNotNull(parents.id));

export async function findUsers({ tx }: Scope, accountId?: string): Promise<User[]> {
  const { id, name, email, isAdmin, isFinance, isSuperAdmin } = accounts;
  const { signIn } = signInColumns(email);
  return tx
    .select({
      id,
      name,
      email,
      isAdmin,
      isFinance,
      isSuperAdmin,
      nannyId: nannies.id,
      parentId: parents.id,
      signIn,
    })
    .from(accounts)
    .leftJoin(nannies, and(eq(nannies.accountId, id), isNull(nannies.archivedAt)))
    .leftJoin(parents, and(eq(parents.accountId, id), isNull(parents.archivedAt)))
    .where(and(hasRole, accountId ? eq(id, accountId) : undefined))
    .orderBy(alphabetically(name), id);
}

export async function describeUser(scope: Scope, accountId: string): Promise<User> {
  return found((await findUsers(scope, accountId))[0]);
}
