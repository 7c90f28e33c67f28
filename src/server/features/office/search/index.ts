import { and, desc, eq, sql } from 'drizzle-orm';
import { search, type Hit } from '#contract/features/office/search/endpoints.ts';
import { formatIn } from '#contract/format.ts';
import { joinName, matches } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { signedIn, staff } from '#server/access/policy.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { findChildren } from '#server/features/office/cards/child-cards.ts';
import { findNannies } from '#server/features/office/cards/nanny-queries.ts';
import { findParents } from '#server/features/office/cards/parent-queries.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { is } from '#server/platform/sheets.ts';

const mostOfAKind = 6;

const listed = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(' · ');

/** It searches the cards as this caller is shown them, so that a match tells nothing that a card would not. */
async function findPeople(caller: Caller, q: string): Promise<Hit[][]> {
  const isStaff = staff.admits(caller.actor);
  const children = await findChildren(caller, { unpriced: true });
  const keepsAccountsOnly = caller.actor.managesMoney && !caller.actor.managesPeople;
  const adults = isStaff || caller.actor.managesMoney ? await findParents(caller) : [];
  const team = isStaff ? await findNannies(caller, { unpriced: true }) : [];
  return [
    children
      .filter(({ name }) => matches(q, name))
      .map(({ id, name, section }) => ({
        kind: 'child',
        id,
        title: name,
        detail: listed(section?.name),
        href: keepsAccountsOnly ? `/contracts?child=${id}` : `/children/${id}`,
      })),
    adults
      .filter(({ name, phone, email }) => matches(q, name, phone, email))
      .map(({ id, name, phone, children: theirs }) => ({
        kind: 'parent',
        id,
        title: name,
        detail: listed(...theirs.map(({ child }) => child.name), phone),
        href: `/families/${id}`,
      })),
    team
      .filter(({ name, contact, email }) => matches(q, name, contact, email))
      .map(({ id, name, contact }) => ({
        kind: 'nanny',
        id,
        title: name,
        detail: listed(contact),
        href: `/nannies/${id}`,
      })),
  ];
}

async function findInvoices({ tx, actor, language }: Caller, q: string): Promise<Hit[]> {
  if (!/\d/.test(q) || !(actor.managesMoney || actor.parentId)) return [];
  const isOwn = actor.managesMoney ? undefined : is(invoices.parentId, actor.parentId);
  const rows = await tx
    .select({
      number: invoices.number,
      month: invoices.month,
      parentId: parents.id,
      firstName: parents.firstName,
      lastName: parents.lastName,
    })
    .from(invoices)
    .innerJoin(parents, eq(parents.id, invoices.parentId))
    .where(and(isOwn, sql`strpos(${invoices.number}, ${q.toUpperCase().replace(/\s+/g, '-')}) > 0`))
    .orderBy(desc(invoices.number))
    .limit(mostOfAKind);
  return rows.map(({ number, month, parentId, ...payer }) => ({
    kind: 'invoice',
    id: number,
    title: number,
    detail: listed(joinName(payer), formatIn(language).month(month)),
    href: `/payment-history?month=${month}&parent=${parentId}`,
  }));
}

export const searchFeature: Feature = {
  name: 'search',
  routes: [
    route(search, {
      allow: signedIn,
      async handle(caller, { q }) {
        if (q.length < 2) return [];
        return [...(await findPeople(caller, q)), await findInvoices(caller, q)].flatMap((hits) =>
          hits.slice(0, mostOfAKind),
        );
      },
    }),
  ],
};
