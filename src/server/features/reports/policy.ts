import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { rule, type Policy, type Rule } from '#server/access/policy.ts';
import { caresFor, isThatNanny } from '#server/access/relationships.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { reports } from './tables.ts';

export const isChildsNanny = rule({ nanny: caresFor });

export function isEditable(caller: Caller): SQL<boolean> {
  if (caller.actor.isAdmin) return sql<boolean>`true`;
  return sql<boolean>`(${looksAfterChild.where(caller, reports.childId)} and ${isThatNanny(caller, reports.nannyId)})`;
}

/** For a route whose `{id}` is a report about a child within `reach`. */
export function onReport(reach: Rule): Policy<{ id: string }> {
  return {
    admits: reach.admits,
    reaches: async (caller, { id }) =>
      (await caller.tx.$count(reports, and(eq(reports.id, id), reach.where(caller, reports.childId)))) > 0,
  };
}

/** Lets staff through to any report that they can read, so that they are told why they cannot change it. */
export const staffOnReport: Policy<{ id: string }> = {
  ...onReport(readsChild),
  admits: looksAfterChild.admits,
};
