import { sql } from 'drizzle-orm';
import { noticeDays } from '#contract/todo.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { after, day } from '#server/platform/clock.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import { emails } from '#server/platform/mail/tables.ts';

/** An address counts while its latest message, within the last month, is one that failed. */
export async function mailTodos({ tx, actor, now }: Caller): Promise<TodoItem[]> {
  if (!actor.managesCenter) return [];
  const latest = sql`select distinct on (recipient) status from ${emails} where created_at > ${after(now, -noticeDays * day).toISOString()}
    order by recipient, created_at desc, status desc`;
  const failed = await rowsOf(tx, sql`select from (${latest}) mail where status = 'error'`);
  return [{ kind: 'failed_mail', count: failed.length, href: '/admin/emaillogs?status=error' }];
}
