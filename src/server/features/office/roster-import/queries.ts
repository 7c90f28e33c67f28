import { eq, sql } from 'drizzle-orm';
import { joinName } from '#contract/names.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { signInColumns } from '#server/features/identity/index.ts';
import { childNannies, children, guardianships } from '#server/features/people/children/tables.ts';
import { loadParents } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { jsonList } from '#server/platform/db/sql.ts';

export interface KnownAdult {
  id: string;
  accountId: string | null;
  name: string;
  email: string | null;
  phone: string | null;
  archivedAt: Date | null;
}

/** Everyone that the centre has, archived or not. */
export async function loadKnown(tx: Tx) {
  const linked = (
    table: typeof guardianships | typeof childNannies,
    id: typeof guardianships.parentId | typeof childNannies.nannyId,
  ) => jsonList<{ id: string }>({ id }, sql`from ${table} where ${table.childId} = ${children.id}`);
  const { id, name, birthDate, allergies, archivedAt } = children;
  return {
    children: await tx
      .select({
        id,
        name,
        birthDate,
        allergies,
        archivedAt,
        guardians: linked(guardianships, guardianships.parentId),
        nannies: linked(childNannies, childNannies.nannyId),
      })
      .from(children),
    parents: (await loadParents(tx, undefined)).map((parent): KnownAdult => ({
      ...parent,
      name: joinName(parent),
    })),
    nannies: await tx
      .select({
        id: nannies.id,
        accountId: nannies.accountId,
        name: nannies.name,
        email: signInColumns(nannies.email).email,
        phone: nannies.contact,
        archivedAt: nannies.archivedAt,
      })
      .from(nannies)
      .leftJoin(accounts, eq(accounts.id, nannies.accountId)),
    accounts: await tx.select({ id: accounts.id, name: accounts.name, email: accounts.email }).from(accounts),
  };
}

export type Known = Awaited<ReturnType<typeof loadKnown>>;
