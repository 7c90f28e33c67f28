import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import type { Policy } from '#server/access/policy.ts';
import { isFamilyOf } from '#server/access/relationships.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { absences, dayNotices } from './tables.ts';

export type Declarations = typeof absences | typeof dayNotices;

function isAuthor({ actor }: Caller, table: Declarations): SQL<boolean> {
  return sql<boolean>`coalesce(${table.authorId} = ${actor.accountId}, false)`;
}

/**
 * Free text may hold an address, a phone or a name, so one guardian never reads the other's: not even a
 * guardian who is also a nanny.
 */
export function readsWords(caller: Caller, table: Declarations): SQL<boolean> {
  if (caller.actor.managesPlanning) return sql<boolean>`true`;
  return sql<boolean>`(${isAuthor(caller, table)}
    or (${looksAfterChild.where(caller, table.childId)} and not ${isFamilyOf(caller, table.childId)}))`;
}

/** Once an absence has begun and an admin has qualified it, a bill rests on it. */
export function withdrawsAbsence(caller: Caller): SQL<boolean> {
  const { actor, today } = caller;
  if (actor.managesPlanning) return sql<boolean>`true`;
  return sql<boolean>`(${isAuthor(caller, absences)} and ${absences.lastDay} >= ${today}
    and (${absences.firstDay} > ${today} or not ${absences.qualified}))`;
}

export function withdrawsNotice(caller: Caller): SQL<boolean> {
  if (caller.actor.managesPlanning) return sql<boolean>`true`;
  return sql<boolean>`(${isAuthor(caller, dayNotices)} and ${dayNotices.date} >= ${caller.today})`;
}

/** For a route whose `{id}` is in `table`, and about a child whose file the caller reads. */
export function onDeclaration(table: Declarations): Policy<{ id: string }> {
  return {
    admits: readsChild.admits,
    reaches: async (caller, { id }) =>
      (await caller.tx.$count(table, and(eq(table.id, id), readsChild.where(caller, table.childId)))) > 0,
  };
}
