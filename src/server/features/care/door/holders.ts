import { team } from '#server/features/care/staffing/people.ts';
import { stillAnswersFor } from '#server/features/care/safety/policy.ts';
import { sql } from 'drizzle-orm';
import { presentChildren } from '#server/access/relationships.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { groupBy, groupsOf } from '#contract/lists.ts';
import { fold, isSameName } from '#contract/names.ts';
import { doorCodes } from './tables.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { barredPersons, childContacts } from '#server/features/care/safety/tables.ts';
import { alphabetically, rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Named } from '#contract/fields.ts';
import type { HolderKind } from '#contract/features/care/door/rules.ts';

/* Who may have a code, and what each may do at the door. It follows the safety sheet, and reads no health data. */

export interface Holder extends Named {
  kind: HolderKind;
  /** The account that may draw this code: their own or, for a contact, that of the guardian who named them. */
  accountId: string | null;
  code: { key: string; alertedAt: Date | null } | undefined;
  /** The children whom they may bring and collect. */
  children: Named[];
  /** Those from whom they are barred or suspended. */
  forbidden: Named[];
}

type Link = {
  childId: string;
  childName: string;
  personId: string;
  name: string;
  accountId: string | null;
  mayCollect: boolean;
  /** Whether this guardian, or the one who named this contact, is suspended. */
  suspended: boolean;
};

export async function findHolders(scope: Scope): Promise<Holder[]> {
  const { tx } = scope;
  const ofChild = sql`child.id as "childId", child.name as "childName"`;
  const isPresent = sql`child.id in ${presentChildren(scope)}`;
  const byName = alphabetically(sql`child.name`);
  const guardians = await rowsOf<Link>(
    tx,
    sql`select ${ofChild}, parent.id as "personId", parent.account_id as "accountId",
      ${parentNameIn('parent')} as name, link.suspended, link.authority as "mayCollect"
    from ${guardianships} link join ${parents} parent on parent.id = link.parent_id join ${children} child on child.id = link.child_id
    where parent.archived_at is null and ${isPresent} order by ${byName}`,
  );
  const stands = sql`(contact.parent_id is null or ${stillAnswersFor(sql`contact.parent_id`, sql`child.id`)})`;
  const contacts = await rowsOf<Link & { giverId: string | null }>(
    tx,
    sql`select ${ofChild}, contact.id as "personId", contact.name, contact.parent_id as "giverId",
      (select account_id from ${parents} where id = contact.parent_id and ${stands}) as "accountId",
      contact.may_collect and ${stands} as "mayCollect",
      exists (select from ${guardianships} where child_id = child.id and parent_id = contact.parent_id and suspended) as suspended
    from ${childContacts} contact join ${children} child on child.id = contact.child_id
    where ${isPresent} order by ${byName}, contact.id`,
  );
  const members = await rowsOf<Named & { accountId: string | null; isNanny: boolean }>(
    tx,
    sql`select id, name, account_id as "accountId", is_nanny as "isNanny" from ${team} member where is_active`,
  );
  const barred = groupBy(await tx.select().from(barredPersons), ({ childId }) => childId);
  const codes = new Map((await tx.select().from(doorCodes)).map((code) => [code.personId, code]));

  const hasNamesake = (people: readonly { name: string }[] | undefined, { name }: Link) =>
    people?.some((person) => isSameName(person.name, name)) ?? false;
  const guardiansOfChild = groupBy(guardians, ({ childId }) => childId);
  const isNamedAs = (link: Link, standing: 'suspended' | 'mayCollect') =>
    hasNamesake(
      guardiansOfChild.get(link.childId)?.filter((it) => it[standing]),
      link,
    );
  const childrenOf = (links: Link[]) => [
    ...new Map(links.map(({ childId, childName }) => [childId, { id: childId, name: childName }])).values(),
  ];

  function holderOf(kind: HolderKind, links: [Link, ...Link[]]): Holder {
    const isTheirs = ({ personId, name }: Link) =>
      codes.has(personId) && (kind === 'parent' || isSameName(codes.get(personId)?.name ?? '', name));
    const { personId: id, name, accountId } = links.find(isTheirs) ?? links[0];
    // People edit their own names, so a name never gives a right, and takes none from another guardian.
    const isContact = kind === 'contact';
    const isForbidden = (link: Link) =>
      link.suspended ||
      hasNamesake(barred.get(link.childId), link) ||
      (isContact && isNamedAs(link, 'suspended'));
    // A contact who bears a guardian's name would make records in that guardian's name.
    const mayAct = (link: Link) =>
      link.mayCollect && !isForbidden(link) && !(isContact && isNamedAs(link, 'mayCollect'));
    return {
      id,
      kind,
      name,
      accountId,
      code: links.some(isTheirs) ? codes.get(id) : undefined,
      children: childrenOf(links.filter(mayAct)),
      forbidden: childrenOf(links.filter(isForbidden)),
    };
  }

  // The same name given by one guardian for two children is one person, with one code.
  const collectors = groupsOf(contacts, ({ giverId, personId, name }) =>
    giverId ? `${giverId} ${fold(name)}` : personId,
  );
  return [
    ...groupsOf(guardians, ({ personId }) => personId).map((links) => holderOf('parent', links)),
    ...collectors
      .filter((links) => links.some(({ personId, mayCollect }) => mayCollect || codes.has(personId)))
      .map((links) => holderOf('contact', links)),
    ...members.map(({ isNanny, ...member }): Holder => ({
      ...member,
      kind: isNanny ? 'nanny' : 'admin',
      code: codes.get(member.id),
      children: [],
      forbidden: [],
    })),
  ];
}

export const isOfStaff = ({ kind }: Holder) => kind === 'nanny' || kind === 'admin';
