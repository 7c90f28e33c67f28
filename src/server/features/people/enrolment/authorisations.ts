import { eq, sql, type SQLWrapper } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/people/enrolment/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { loadGuardians } from '#server/features/people/children/guardians.ts';
import { guardianships } from '#server/features/people/children/tables.ts';
import { joinParent, parentNameIn } from '#server/features/people/parents/tables.ts';
import { jsonList } from '#server/platform/db/sql.ts';
import { publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import { findChecklist } from './checklist.ts';
import { answeredOnline, notTheGuardian } from './messages.ts';
import { authorisationAnswers, authorisations } from './tables.ts';

/** Each guardian with authority, with their answer. One who is suspended or archived counts only if they refused. */
const answersFor = (
  childId: SQLWrapper,
) => sql`from ${guardianships} link ${joinParent(sql`link.parent_id`, 'guardian')}
    left join ${authorisationAnswers} answer
      on (answer.child_id, answer.parent_id, answer.authorisation_id) = (link.child_id, link.parent_id, asked.id)
    where link.child_id = ${childId} and link.authority
      and (answer.granted is false or (guardian.archived_at is null and not link.suspended))`;

const verdictFor = (childId: SQLWrapper) => sql`(select case when bool_or(not answer.granted) then false
    when bool_and(answer.granted is true) then true end ${answersFor(childId)})`;

const asked = sql`from ${authorisations} asked where asked.archived_at is null`;

export const authorisationsOf = (childId: SQLWrapper) =>
  jsonList<{ name: string; granted: boolean | null }>(
    { name: sql`asked.name`, granted: verdictFor(childId) },
    asked,
    sql`asked.rank`,
  );

/** A child's authorisations, with every guardian's answer. */
export function answeredAuthorisationsOf(childId: SQLWrapper) {
  const answers = jsonList<api.AskedAuthorisation['answers'][number]>(
    {
      parentId: sql`guardian.id`,
      name: parentNameIn('guardian'),
      granted: sql`answer.granted`,
      isOnline: sql`answer.on_paper is false`,
    },
    answersFor(childId),
    sql`link.position`,
  );
  return jsonList<api.AskedAuthorisation>(
    { id: sql`asked.id`, name: sql`asked.name`, granted: verdictFor(childId), answers },
    asked,
    sql`asked.rank`,
  );
}

/** The guardian whom the caller acts as: themselves or, for an admin, one that she names. */
export async function guardianActedAs(
  caller: Caller,
  childId: string,
  named?: string,
): Promise<string | undefined> {
  const { actor } = caller;
  if (named && named !== actor.parentId && !actor.managesPeople) throw forbidden();
  const guardians = await loadGuardians(caller, childId);
  const guardian = guardians.find(
    ({ parentId, authority }) => authority && parentId === (named ?? actor.parentId),
  );
  if (named && !guardian) throw notTheGuardian();
  return guardian?.parentId;
}

export async function answer(
  caller: Caller,
  { id: childId, authorisationId, granted, ...input }: Input<typeof api.answerAuthorisation>,
): Promise<void> {
  const { tx, actor, now } = caller;
  found((await findChecklist(caller)).authorisations.find(({ id }) => id === authorisationId));
  const parentId = await guardianActedAs(caller, childId, input.parentId);
  if (!parentId) throw notTheGuardian();
  const set = { granted, at: now, onPaper: parentId !== actor.parentId };
  const table = authorisationAnswers;
  const saved = await tx
    .insert(table)
    .values({ childId, authorisationId, parentId, ...set })
    .onConflictDoUpdate({
      target: [table.centerId, table.childId, table.authorisationId, table.parentId],
      set,
      setWhere: set.onPaper ? eq(table.onPaper, true) : undefined,
    })
    .returning();
  if (saved.length === 0) throw answeredOnline();
  await publishToStaffAndFamily(caller, 'safety', childId);
}
