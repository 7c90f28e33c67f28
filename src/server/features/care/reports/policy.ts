import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { rule, type Policy, type Rule } from '#server/access/policy.ts';
import { lookedAfterAt } from '#server/access/recent-care.ts';
import { caresFor, isThatNanny } from '#server/access/relationships.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { reports } from './tables.ts';

export const isChildsNanny = rule({ nanny: caresFor });

/** A nanny who had a child for a day keeps what she wrote of it for a week. */
function isHersOfLate(caller: Caller): SQL<boolean> {
  if (caller.actor.nannyId === null) return sql<boolean>`false`;
  const moment = { date: reports.date, at: reports.createdAt };
  return sql<boolean>`(${isThatNanny(caller, reports.nannyId)} and ${lookedAfterAt(caller, reports.childId, moment)})`;
}

export function isReadable(caller: Caller): SQL<boolean> {
  return sql<boolean>`(${readsChild.where(caller, reports.childId)} or ${isHersOfLate(caller)})`;
}

export function isEditable(caller: Caller): SQL<boolean> {
  if (caller.actor.managesCare) return sql<boolean>`true`;
  const isHers = and(looksAfterChild.where(caller, reports.childId), isThatNanny(caller, reports.nannyId));
  return sql<boolean>`(${isHers} or ${isHersOfLate(caller)})`;
}

export const onReadableReport: Policy<{ id: string }> = {
  admits: readsChild.admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(reports, and(eq(reports.id, id), isReadable(caller)))) > 0,
};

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
  ...onReadableReport,
  admits: looksAfterChild.admits,
};
