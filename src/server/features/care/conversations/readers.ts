import { writesAlone } from './messages.ts';
import { staff } from '#server/access/policy.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import {
  isFamilyOf,
  isGuardian,
  presentChildren,
  familyAccountsOf,
  teamOf,
} from '#server/access/relationships.ts';
import { forbidden, found, invalid, notFound, requiredField } from '#server/platform/refusal.ts';
import { conversations } from './tables.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import type * as api from '#contract/features/care/conversations/endpoints.ts';
import { alphabetically, jsonList, rowsOf, subquery } from '#server/platform/db/sql.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, sql } from 'drizzle-orm';
import { Reader } from '#contract/features/care/conversations/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Answer, Input } from '#contract/endpoint.ts';

export type Parties = Pick<
  typeof conversations.$inferSelect,
  'audience' | 'childId' | 'parentIds' | 'accountIds'
>;

const isAmong = (id: SQL, ids: string[]) => sql`${id} = any(${`{${ids.join(',')}}`}::uuid[])`;

const isActiveNanny = sql`account.id in (select account_id from ${nannies} where archived_at is null)`;

/** The accounts that have a place in a conversation now. It is `hasPlace`, asked of everyone. */
export function findReaders(
  scope: Scope,
  { audience, childId, parentIds, accountIds }: Parties,
): Promise<Reader[]> {
  const asStaff = (condition: SQL) => sql`select account.id, account.name,
      case when account.is_admin then 'direction' else 'team' end as role, false as "lacksAuthority"
    from ${accounts} account where ${condition}`;
  const inOrder = (query: SQL) =>
    rowsOf<Reader>(
      scope.tx,
      sql`select * from (${query}) reader order by role = 'direction', role, ${alphabetically(sql`name`)}`,
    );
  if (!childId)
    return inOrder(
      asStaff(sql`${isAmong(sql`account.id`, accountIds)} and (account.is_admin or ${isActiveNanny})`),
    );

  const isPresent = sql`${childId}::uuid in ${presentChildren(scope)}`;
  const isOfTeam = sql`${audience === 'team'} and ${isPresent} and account.id in (
    select account_id from ${nannies} where archived_at is null and id in ${teamOf(scope, childId)})`;
  return inOrder(sql`${asStaff(sql`(account.is_admin or ${isOfTeam}) and account.id not in ${familyAccountsOf(childId)}`)}
    union all select account.id, account.name, 'guardian', not link.authority
    from ${guardianships} link join ${parents} parent on parent.id = link.parent_id
      join ${accounts} account on account.id = parent.account_id
    where link.child_id = ${childId} and ${isAmong(sql`parent.id`, parentIds)} and ${isPresent}
      and not link.suspended and parent.archived_at is null`);
}

/** A family's conversation needs both of its sides. */
export function canBeWritten({ audience }: Parties, readers: Reader[]): boolean {
  const guardians = readers.filter(({ role }) => role === 'guardian').length;
  return audience === 'staff' ? readers.length > 1 : guardians > 0 && guardians < readers.length;
}

export async function findCorrespondents(caller: Caller): Promise<Answer<typeof api.listCorrespondents>> {
  const { tx, actor } = caller;
  const isOwn = isFamilyOf(caller, children.id);
  const guardians = jsonList<Named>(
    { id: sql`parent.id`, name: parentNameIn('parent') },
    sql`from ${guardianships} link join ${parents} parent on parent.id = link.parent_id
      where link.child_id = ${children.id} and not link.suspended and parent.archived_at is null
        and parent.account_id is not null and not ${isOwn}`,
    sql`link.position`,
  );
  const mayWrite = sql`case when ${isOwn} then ${isGuardian(caller, children.id)} else ${looksAfterChild.where(caller, children.id)} end`;
  return {
    children: await tx
      .select({ id: children.id, name: children.name, isOwn: subquery<boolean>(isOwn), guardians })
      .from(children)
      .where(sql`${children.id} in ${presentChildren(caller)} and ${mayWrite}`)
      .orderBy(alphabetically(children.name)),
    colleagues: staff.admits(actor)
      ? await rowsOf<Named>(
          tx,
          sql`select id, name from ${accounts} account
          where id <> ${actor.accountId} and (is_admin or ${isActiveNanny}) order by ${alphabetically(sql`name`)}`,
        )
      : [],
  };
}

/** Checks whom the caller means to write to. */
export async function partiesOf(
  caller: Caller,
  input: Input<typeof api.previewConversation>,
): Promise<Parties> {
  const { actor } = caller;
  const { audience, childId } = input;
  if (!audience) throw invalid({ audience: requiredField });
  const known = await findCorrespondents(caller);
  const areAmong = (ids: string[], people: Named[]) =>
    ids.every((id) => people.some((person) => person.id === id));

  if (audience === 'staff') {
    if (!staff.admits(actor)) throw forbidden();
    const others = input.accountIds?.filter((id) => id !== actor.accountId) ?? [];
    if (others.length === 0) throw invalid({ accountIds: requiredField });
    if (!areAmong(others, known.colleagues)) throw notFound('accountIds');
    return { audience, childId: null, parentIds: [], accountIds: [actor.accountId, ...others].toSorted() };
  }

  if (!childId) throw invalid({ childId: requiredField });
  const { isOwn, guardians } = found(
    known.children.find(({ id }) => id === childId),
    'childId',
  );
  if (isOwn) {
    if (input.parentIds?.some((id) => id !== actor.parentId)) throw writesAlone();
    return { audience, childId, parentIds: [found(actor.parentId)], accountIds: [] };
  }
  if (audience === 'direction' && !actor.managesCare) throw forbidden();
  if (!input.parentIds) throw invalid({ parentIds: requiredField });
  if (!areAmong(input.parentIds, guardians)) throw notFound('parentIds');
  return { audience, childId, parentIds: input.parentIds.toSorted(), accountIds: [] };
}
