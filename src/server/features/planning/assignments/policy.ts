import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import { type Caller, type Viewer } from '#server/access/actor.ts';
import type { Policy, Rule } from '#server/access/policy.ts';
import { isThatNanny } from '#server/access/relationships.ts';
import { knowsChild, looksAfterChild } from '#server/access/rules.ts';
import { assignments } from './tables.ts';

/** A nanny also keeps the days that she worked with a child who is no longer hers. */
export function isVisible(viewer: Viewer): SQL | undefined {
  return or(knowsChild.where(viewer, assignments.childId), isThatNanny(viewer, assignments.nannyId));
}

export function isEditable(caller: Caller): SQL<boolean> {
  const isOpen = caller.actor.managesPlanning ? sql`true` : sql`${assignments.date} >= ${caller.today}`;
  return sql<boolean>`(${looksAfterChild.where(caller, assignments.childId)} and ${isOpen})`;
}

export function onAssignment({ admits }: Rule): Policy<{ id: string }> {
  return {
    admits,
    reaches: async (caller, { id }) =>
      (await caller.tx.$count(assignments, and(eq(assignments.id, id), isVisible(caller)))) > 0,
  };
}
