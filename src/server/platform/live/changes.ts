import { sql } from 'drizzle-orm';
import type { Topic } from '#contract/live.ts';
import type { Scope } from '../scope.ts';
import { channel, type News } from './news.ts';

type Publisher = Pick<Scope, 'tx' | 'center'>;

/** It reaches the streams of every instance, once the transaction commits. */
async function publish({ tx, center }: Publisher, news: News[]): Promise<void> {
  const payloads = JSON.stringify(news.map((it) => `${center.id} ${JSON.stringify(it)}`));
  await tx.execute(
    sql`select pg_notify(${channel}, payload) from json_array_elements_text(${payloads}::text::json) payload`,
  );
}

export const publishToStaff = (scope: Publisher, topic: Topic, childId?: string) =>
  publish(scope, [{ audience: 'staff', topic, childId }]);

export const publishToStaffAndFamily = (scope: Publisher, topic: Topic, ...childIds: string[]) =>
  publish(
    scope,
    childIds.map((childId) => ({ audience: 'family', topic, childId })),
  );

/** Sends these people their count of unread notifications. */
export const publishUnread = (scope: Publisher, accountIds: readonly string[]) =>
  publish(
    scope,
    accountIds.map((accountId) => ({ audience: 'account', accountId })),
  );

/** For what only these people may learn has happened. */
export const publishToAccounts = (scope: Publisher, topic: Topic, accountIds: readonly string[]) =>
  publish(
    scope,
    accountIds.map((accountId) => ({ audience: 'account', accountId, topic })),
  );
