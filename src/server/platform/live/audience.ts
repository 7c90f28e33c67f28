import { sql } from 'drizzle-orm';
import type { Change } from '#contract/live.ts';
import type { Caller } from '#server/access/actor.ts';
import { staff } from '#server/access/policy.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { rowsOf } from '../db/sql.ts';
import type { News } from './news.ts';

/** What a sign-in may hear of at one moment. */
export interface Reach {
  accountId: string;
  isStaff: boolean;
  /** The children whom it may be told of, by audience. */
  staff: Set<string>;
  family: Set<string>;
}

export async function reachOf(caller: Caller): Promise<Reach> {
  const id = sql`child.id`;
  const rows = await rowsOf<{ id: string; asStaff: boolean }>(
    caller.tx,
    sql`select id, ${looksAfterChild.where(caller, id)} as "asStaff" from children child
      where ${readsChild.where(caller, id)}`,
  );
  return {
    accountId: caller.actor.accountId,
    isStaff: staff.admits(caller.actor),
    staff: new Set(rows.filter(({ asStaff }) => asStaff).map((row) => row.id)),
    family: new Set(rows.map((row) => row.id)),
  };
}

/** Staff see the whole centre's headcount, so they hear the topic even of a child who is not theirs. */
export function asHeard(reach: Reach, news: News): Change[] {
  if (news.audience === 'account')
    return news.topic && news.accountId === reach.accountId ? [{ topic: news.topic }] : [];
  const { topic, childId, audience } = news;
  if (childId && reach[audience].has(childId)) return [{ topic, childId }];
  return reach.isStaff ? [{ topic }] : [];
}

/** Spares a family a look-up for each nappy of the other children. A change to `children` may widen its reach. */
export function mayConcern(reach: Reach, news: News): boolean {
  if (news.audience === 'account') return news.accountId === reach.accountId;
  return news.topic === 'children' || asHeard(reach, news).length > 0;
}
