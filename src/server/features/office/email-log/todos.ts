import { sql } from 'drizzle-orm';
import { noticeDays } from '#contract/todo.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { after, day } from '#server/platform/clock.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import { emails } from '#server/platform/mail/tables.ts';

/** An address that someone still has counts while its latest message, within the last month, is one that failed. */
export async function mailTodos({ tx, actor, now }: Caller): Promise<TodoItem[]> {
  if (!actor.managesCenter) return [];
  const latest = sql`select distinct on (recipient) recipient, status from ${emails} where created_at > ${after(now, -noticeDays * day).toISOString()}
    order by recipient, created_at desc, status desc`;
  const failed = await rowsOf(
    tx,
    sql`select from (${latest}) mail where status = 'error' and recipient in (select email from ${accounts} union all select email from ${parents} where archived_at is null)`,
  );
  return [{ kind: 'failed_mail', count: failed.length, href: '/admin/emaillogs?status=error' }];
}
