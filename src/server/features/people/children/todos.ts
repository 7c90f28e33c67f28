import { and, isNull, sql } from 'drizzle-orm';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { photoConsentOf } from './consent.ts';
import { guardianships, children } from './tables.ts';

export async function consentTodos({ tx, actor }: Caller): Promise<TodoItem[]> {
  if (!actor.managesPeople) return [];
  const isAsked = sql`exists (select from ${guardianships} asked where asked.child_id = ${children.id} and asked.authority)`;
  const count = await tx.$count(
    children,
    and(isNull(children.archivedAt), isAsked, isNull(photoConsentOf(children.id))),
  );
  return [{ kind: 'unanswered_consents', count, href: '/children?consent=unknown' }];
}
