import { takeTurn } from '#server/platform/db/sql.ts';
import { keyOf, randomCode } from './secrets.ts';
import { found } from '#server/platform/refusal.ts';
import { eq, sql } from 'drizzle-orm';
import { doorCodes } from './tables.ts';
import { compareNames } from '#contract/names.ts';
import { codeClash } from './messages.ts';
import { childContacts } from '#server/features/care/safety/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Policy, familiesAndStaff } from '#server/access/policy.ts';
import { type Holder, findHolders } from './holders.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { CodeHolder } from '#contract/features/care/door/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import type { AsCaller } from '#server/platform/http/route.ts';

/** Whom the caller may give a code: themselves and their contacts or, for an admin, anyone but another admin. */
async function findOwnHolders(caller: Caller): Promise<Holder[]> {
  const { managesCare, accountId } = caller.actor;
  return (await findHolders(caller)).filter(
    (holder) => holder.accountId === accountId || (managesCare && holder.kind !== 'admin'),
  );
}

export async function describeHolders(caller: Caller): Promise<CodeHolder[]> {
  const { managesCare, accountId } = caller.actor;
  return (await findOwnHolders(caller))
    .map((holder) => ({
      ...holder,
      isSelf: holder.kind !== 'contact' && holder.accountId === accountId,
      hasCode: holder.code !== undefined,
      children: managesCare ? [...holder.children, ...holder.forbidden].map(({ name }) => name) : [],
    }))
    .toSorted((a, b) => Number(b.isSelf) - Number(a.isSelf) || compareNames(a.name, b.name));
}

export const onHolder: Policy<{ id: string }> = {
  admits: familiesAndStaff.admits,
  reaches: async (caller, { id }) => (await findOwnHolders(caller)).some((holder) => holder.id === id),
};

/** A code is never chosen: being told that one is taken would give it away. Two are drawn, in case the first is. */
export async function drawCandidates(_input: unknown, _exchange: Exchange, asCaller: AsCaller) {
  const centerId = await asCaller(({ center }) => center.id);
  return Promise.all(
    [randomCode(), randomCode()].map(async (code) => ({ code, key: await keyOf(code, centerId) })),
  );
}

export async function giveCode(
  scope: Scope,
  { id }: { id: string },
  candidates: { code: string; key: string }[],
) {
  const { tx } = scope;
  await takeTurn(tx, 'door codes');
  const { name } = found((await findHolders(scope)).find((holder) => holder.id === id));
  for (const { code, key } of candidates) {
    if ((await tx.$count(doorCodes, eq(doorCodes.key, key))) > 0) continue;
    await endCode(scope, { id });
    await tx.insert(doorCodes).values({ personId: id, name, key });
    return { code };
  }
  throw codeClash();
}

export async function endCode({ tx }: Scope, { id }: { id: string }): Promise<void> {
  await tx.delete(doorCodes).where(eq(doorCodes.personId, id));
}

/** It runs before the safety sheets lose their contacts. */
export const eraseFromDoor: Eraser = async ({ tx }, { id, accountId }) => {
  const theirContacts = sql`(select id from ${childContacts} where ${id} in (child_id, parent_id))`;
  await tx
    .delete(doorCodes)
    .where(sql`${doorCodes.personId} in (${id}, ${accountId}) or ${doorCodes.personId} in ${theirContacts}`);
};
