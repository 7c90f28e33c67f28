import { and, eq, getTableColumns, inArray, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { addDays, dayAt } from '#contract/days.ts';
import type * as api from '#contract/features/people/enrolment/endpoints.ts';
import {
  householdsOf,
  isWanted,
  requirementStatus,
  requirementStatuses,
  type RequirementStatus,
} from '#contract/features/people/enrolment/rules.ts';
import { groupBy } from '#contract/lists.ts';
import type { Caller } from '#server/access/actor.ts';
import { answersForChild } from '#server/features/people/children/policy.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { joinParent, parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { alphabetically, jsonList } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { answeredAuthorisationsOf } from './authorisations.ts';
import { findChecklist } from './checklist.ts';
import { mayRemove, readsDocument } from './policy.ts';
import { documents } from './tables.ts';

/* Where children's files stand. */

const guardiansWithAuthority = (childId: SQLWrapper) =>
  jsonList<{ parentId: string; address: string | null }>(
    { parentId: sql`guardian.id`, address: sql`guardian.address` },
    sql`from ${guardianships} link ${joinParent(sql`link.parent_id`, 'guardian')} where link.child_id = ${childId} and link.authority and not link.suspended and guardian.archived_at is null`,
    sql`link.position`,
  );

type Handed = typeof documents.$inferSelect & { isReadable: boolean };

/**
 * A private line is asked of each household, and an admin is shown the worst. A guardian learns nothing of a refusal
 * that they cannot read, nor that the other has filled an optional line, such as a custody order.
 */
function statusOf(
  { actor, today }: Caller,
  type: api.DocumentType,
  handed: Handed[],
  households: string[][],
): RequirementStatus {
  const known = handed.filter(
    ({ isReadable, status }) => isReadable || (type.isRequired && status !== 'refused'),
  );
  const concerned = households.filter((ids) => actor.managesPeople || ids.includes(actor.parentId ?? ''));
  if (type.privacy !== 'private' || !type.isRequired || concerned.length === 0)
    return requirementStatus(known, today);
  const statuses = concerned.map((ids) =>
    requirementStatus(
      known.filter(({ parentId }) => !parentId || ids.includes(parentId)),
      today,
    ),
  );
  return requirementStatuses.find((status) => statuses.includes(status)) ?? 'missing';
}

export async function loadFiles(caller: Caller, which: SQL | undefined) {
  const { tx, actor, center } = caller;
  const { types } = await findChecklist(caller);
  const { id, name, entryDate, birthDate, createdAt } = children;
  const isEnabled = center.modules.includes('enrolment');
  const rows = await tx
    .select({
      id,
      name,
      entryDate,
      birthDate,
      createdAt,
      canAdd: answersForChild.where(caller, id),
      guardians: guardiansWithAuthority(id),
      authorisations: isEnabled ? answeredAuthorisationsOf(id) : sql<api.AskedAuthorisation[]>`'[]'::json`,
    })
    .from(children)
    .where(and(isNull(children.archivedAt), which))
    .orderBy(alphabetically(name));
  const handed = await tx
    .select({
      ...getTableColumns(documents),
      isReadable: readsDocument(caller),
      owner: sql<string | null>`${parentNameIn()}`,
    })
    .from(documents)
    .leftJoin(parents, eq(parents.id, documents.parentId))
    .where(
      inArray(
        documents.childId,
        rows.map((child) => child.id),
      ),
    )
    .orderBy(documents.rank);
  const byChild = groupBy(handed, ({ childId }) => childId);

  const describeReadable = (theirs: typeof handed) =>
    theirs
      .filter(({ isReadable }) => isReadable)
      .map((row) => ({
        ...row,
        addedOn: dayAt(row.createdAt, center.timeZone),
        hasFile: row.fileId !== null,
        owner: (actor.managesPeople && row.owner) || undefined,
        canRemove: mayRemove(caller, row),
      }));

  return rows.map((child) => {
    const theirs = byChild.get(child.id) ?? [];
    const entry = child.entryDate ?? dayAt(child.createdAt, center.timeZone);
    // Nothing is due before the birth.
    const start = child.birthDate && child.birthDate > entry ? child.birthDate : entry;
    const requirements = types
      .filter(({ privacy }) => child.canAdd || privacy === 'health')
      .map((type) => {
        const ofType = theirs.filter(({ typeId }) => typeId === type.id);

        return {
          type,
          status: statusOf(caller, type, ofType, householdsOf(child.guardians)),
          dueOn: addDays(start, type.dueDays),
          documents: describeReadable(ofType),
        };
      });
    const authorisations = child.authorisations.map((asked) => ({
      ...asked,
      answers: asked.answers.filter(({ parentId }) => actor.managesPeople || parentId === actor.parentId),
    }));
    return {
      ...child,
      requirements,
      authorisations,
      others: describeReadable(theirs.filter(({ typeId }) => types.every((type) => type.id !== typeId))),
    };
  });
}

export async function describeFile(caller: Caller, childId: string): Promise<api.ChildFile> {
  return found((await loadFiles(caller, eq(children.id, childId)))[0]);
}

export async function summariseFiles(caller: Caller, which?: SQL): Promise<api.FileSummary[]> {
  return (await loadFiles(caller, which)).map(({ id, name, requirements, others, authorisations }) => {
    const missing = requirements.filter(
      ({ type, status }) => isWanted(status) && (type.isRequired || status === 'refused'),
    );
    const count = (wanted: RequirementStatus) =>
      requirements.filter(({ status }) => status === wanted).length;
    return {
      id,
      name,
      missing: missing.map(({ type }) => type.name),
      overdue: missing.filter(({ dueOn }) => dueOn <= caller.today).length,
      toReview: [...others, ...requirements.flatMap((line) => line.documents)].filter(
        ({ status }) => status === 'received',
      ).length,
      expiring: count('expiring'),
      unanswered: authorisations.filter(({ answers }) => answers.some(({ granted }) => granted === null))
        .length,
    };
  });
}
