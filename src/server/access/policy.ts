import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Rights } from '#contract/rights.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import { type Actor, type Caller, type Viewer } from './actor.ts';
import { peopleTables } from './people.ts';
import type { Relationship } from './relationships.ts';

export interface Policy<Input = unknown> {
  /** Whether any of the actor's roles may make this call. If not: 403. */
  admits: (actor: Actor) => boolean;
  /** Whether the record that the call names is theirs to see. If not: 404. */
  reaches?: (caller: Caller, input: Input) => Promise<boolean>;
}

export const signedIn: Policy = { admits: () => true };
const holding = (right: keyof Rights): Policy => ({ admits: (actor) => actor[right] });

export const managers = {
  center: holding('managesCenter'),
  people: holding('managesPeople'),
  planning: holding('managesPlanning'),
  care: holding('managesCare'),
  money: holding('managesMoney'),
};

/** For the centre's daily life, which someone who only keeps its accounts has no part in. */
export const familiesAndStaff: Policy = { admits: (actor) => staff.admits(actor) || actor.parentId !== null };

export const superAdmins: Policy = { admits: (actor) => actor.isSuperAdmin };
export const staff: Policy = { admits: (actor) => actor.isAdmin || actor.nannyId !== null };

/** For a route whose `{id}` is a centre. */
export const ownCenter: Policy<{ id: string }> = {
  admits: () => true,
  reaches: async ({ center }, { id }) => id === center.id,
};

/** The records that each role reaches. Given to `allow` as it is, it admits the roles that it names. */
export interface Rule extends Policy {
  where: (viewer: Viewer, id: SQLWrapper | string) => SQL<boolean>;
}

export function rule({
  admin,
  finance,
  nanny,
  parent,
}: Partial<Record<'admin' | 'finance' | 'nanny' | 'parent', Relationship>>): Rule {
  const held = (actor: Viewer['actor']) =>
    [
      actor.isAdmin && admin,
      actor.isFinance && finance,
      actor.nannyId !== null && nanny,
      actor.parentId !== null && parent,
    ].filter((relationship) => typeof relationship === 'function');
  return {
    admits: (actor) => held(actor).length > 0,
    where(viewer, id) {
      const conditions = held(viewer.actor).map((relationship) => relationship(viewer, id));
      return sql<boolean>`(${sql.join([...conditions, sql`false`], sql` or `)})`;
    },
  };
}

type People = keyof typeof peopleTables;
type State = 'active' | 'archived' | 'any';

/** Someone who is erased is no longer `archived`, but their invoices are still reached through `any`. */
const states: Record<State, SQL> = {
  active: sql`target.archived_at is null`,
  archived: sql`target.archived_at is not null and target.erased_at is null`,
  any: sql`true`,
};

/** Whether the person exists, is in that state, and is within the rule's reach for the caller. */
export async function isWithin(
  caller: Caller,
  reach: Rule,
  people: People,
  id: string,
  state: State = 'active',
) {
  const rows = await rowsOf(
    caller.tx,
    sql`select 1 from ${peopleTables[people]} target
        where target.id = ${id} and ${states[state]} and ${reach.where(caller, sql`target.id`)}`,
  );
  return rows.length > 0;
}

function on(people: People) {
  return (reach: Rule, state?: State): Policy<{ id: string }> => ({
    admits: reach.admits,
    reaches: (caller, { id }) => isWithin(caller, reach, people, id, state),
  });
}

/** Policies for a route whose `{id}` is a child, a nanny or a parent. Archived ones are 404 by default. */
export const onChild = on('children');
export const onNanny = on('nannies');
export const onParent = on('parents');
/** For those who manage the money, on a route whose `{id}` is a row of this table. */
export const managersOf = (table: PgTable & { id: PgColumn }): Policy<{ id: string }> => ({
  admits: managers.money.admits,
  reaches: async ({ tx }, { id }) => (await tx.$count(table, sql`${table.id} = ${id}`)) > 0,
});
