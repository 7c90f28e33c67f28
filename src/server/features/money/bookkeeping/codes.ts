import { sql } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/bookkeeping/endpoints.ts';
import { accountNames, usualCodes } from '#contract/features/money/bookkeeping/rules.ts';
import { joinName } from '#contract/names.ts';
import { loadParents } from '#server/features/people/index.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { accountCodes } from './tables.ts';

/** A family's own code is made from its id, so that it outlasts a change of name. */
export async function loadCodes({ tx }: Scope): Promise<api.AccountCodes> {
  const changed = new Map((await tx.select().from(accountCodes)).map(({ account, code }) => [account, code]));
  const codes = { ...usualCodes };
  for (const name of accountNames) codes[name] = changed.get(name) ?? codes[name];
  const families = (await loadParents(tx, undefined)).map((payer) => ({
    parentId: payer.id,
    name: joinName(payer),
    code: changed.get(payer.id) ?? codes.families + payer.id.slice(0, 7).toUpperCase(),
  }));
  return { codes, families };
}

export async function setCodes(
  scope: Scope,
  { changes }: Input<typeof api.setCodes>,
): Promise<api.AccountCodes> {
  const { families } = await loadCodes(scope);
  const known = [...accountNames, ...families.map(({ parentId }) => parentId)];
  for (const change of changes) {
    found(
      known.find((it) => it === change.account),
      'changes',
    );
    await scope.tx
      .insert(accountCodes)
      .values(change)
      .onConflictDoUpdate({
        target: [accountCodes.centerId, accountCodes.account],
        set: { code: sql`excluded.code` },
      });
  }
  return loadCodes(scope);
}
