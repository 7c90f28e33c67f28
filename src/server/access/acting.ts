import { joinName } from '#contract/names.ts';
import { roleColumns } from './roles.ts';
import { rightsOf } from './rights.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { found } from '#server/platform/refusal.ts';
import { eq, sql } from 'drizzle-orm';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Caller } from './actor.ts';

/** For what is done outside a request in someone's name, with the roles that they hold now. */
export async function actingAs(scope: Scope, accountId: string): Promise<Caller> {
  const [row] = await scope.tx
    .select({ account: accounts, ...roleColumns(sql`${accountId}`) })
    .from(accounts)
    .where(eq(accounts.id, accountId));
  const { account, ...roles } = found(row);
  return {
    ...scope,
    actor: { ...account, ...roles, ...rightsOf(account), accountId, sessionId: '' },
    language: account.language,
  };
}

/** For the demo, most of whose parents have no account. */
export async function actingAsParent(scope: Scope, parentId: string): Promise<Caller> {
  const parent = found((await scope.tx.select().from(parents).where(eq(parents.id, parentId)))[0]);
  const roles = { isAdmin: false, isFinance: false, isSuperAdmin: false, nannyId: null, parentId };
  const person = {
    accountId: parent.accountId ?? parentId,
    sessionId: '',
    name: joinName(parent),
    email: '',
  };
  return { ...scope, actor: { ...person, ...roles, ...rightsOf(roles), language: 'fr' }, language: 'fr' };
}
