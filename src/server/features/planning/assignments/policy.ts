import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import { type Caller, type Viewer } from '#server/access/actor.ts';
import type { Policy, Rule } from '#server/access/policy.ts';
import { isInSectionOf, isThatNanny } from '#server/access/relationships.ts';
import { knowsChild, looksAfterChild } from '#server/access/rules.ts';
import { assignments } from './tables.ts';

/** A nanny also sees the days that name her, and those on which the child is in her section, whoever has the child today. */
export function isVisible(viewer: Viewer): SQL | undefined {
  const { actor, center } = viewer;
  const { childId, nannyId, date } = assignments;
  const bySection =
    center.hasSections && actor.nannyId ? isInSectionOf(actor.nannyId, childId, date) : undefined;
  return or(knowsChild.where(viewer, childId), isThatNanny(viewer, nannyId), bySection);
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

/** The days that name a nanny, and those of her sections that name none. */
export function isDayOf({ center }: Pick<Viewer, 'center'>, nannyId: string | null): SQL<boolean> {
  const { childId, date } = assignments;
  const bySection = center.hasSections ? isInSectionOf(nannyId, childId, date) : sql`false`;
  return sql<boolean>`coalesce(${assignments.nannyId} = ${nannyId}::uuid, ${assignments.nannyId} is null and ${bySection})`;
}
