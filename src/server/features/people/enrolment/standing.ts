import { and, eq, getTableColumns, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { addDays, dayAt, type Day } from '#contract/days.ts';
import type * as api from '#contract/features/people/enrolment/endpoints.ts';
import {
  isWanted,
  requirementStatus,
  type RequirementStatus,
} from '#contract/features/people/enrolment/rules.ts';
import { groupBy } from '#contract/lists.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { notify } from '#server/features/identity/index.ts';
import { guardiansOf } from '#server/features/people/children/audience.ts';
import { answersForChild } from '#server/features/people/children/policy.ts';
import { children } from '#server/features/people/children/tables.ts';
import { alphabetically, takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { answeredAuthorisationsOf } from './authorisations.ts';
import { findChecklist } from './checklist.ts';
import { addDocument } from './documents.ts';
import { incomplete } from './messages.ts';
import { mayRemove, readsDocument } from './policy.ts';
import { documents } from './tables.ts';

/* Where children's files stand. */

async function loadFiles(caller: Caller, which: SQL | undefined) {
  const { tx, actor, center, today } = caller;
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
      authorisations: isEnabled ? answeredAuthorisationsOf(id) : sql<api.AskedAuthorisation[]>`'[]'::json`,
    })
    .from(children)
    .where(and(isNull(children.archivedAt), which))
    .orderBy(alphabetically(name));
  const handed = await tx
    .select({ ...getTableColumns(documents), isReadable: readsDocument(caller) })
    .from(documents)
    .where(
      inArray(
        documents.childId,
        rows.map((child) => child.id),
      ),
    )
    .orderBy(documents.rank);
  const byChild = groupBy(handed, ({ childId }) => childId);

  const present = (theirs: typeof handed) =>
    theirs
      .filter(({ isReadable }) => isReadable)
      .map((row) => ({
        ...row,
        addedOn: dayAt(row.createdAt, center.timeZone),
        hasFile: row.fileId !== null,
        canRemove: mayRemove(caller, row),
      }));

  return rows.map((child) => {
    const theirs = byChild.get(child.id) ?? [];
    const start = [
      child.entryDate ?? dayAt(child.createdAt, center.timeZone),
      child.birthDate ?? '',
    ].toSorted()[1] as Day;
    const requirements = types
      .filter(({ privacy }) => child.canAdd || privacy === 'health')
      .map((type) => {
        const ofType = theirs.filter(({ typeId }) => typeId === type.id);
        // An optional line, such as a custody order, must not tell one guardian that the other has filled it.
        const counted = type.isRequired ? ofType : ofType.filter(({ isReadable }) => isReadable);
        return {
          type,
          status: requirementStatus(counted, today),
          dueOn: addDays(start, type.dueDays),
          documents: present(ofType),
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
      others: present(theirs.filter(({ typeId }) => types.every((type) => type.id !== typeId))),
    };
  });
}

export async function describeFile(caller: Caller, childId: string): Promise<api.ChildFile> {
  return found((await loadFiles(caller, eq(children.id, childId)))[0]);
}

export async function summariseFiles(caller: Caller, which?: SQL): Promise<api.FileSummary[]> {
  return (await loadFiles(caller, which)).map(({ id, name, requirements, authorisations }) => {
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
      toReview: count('received'),
      expiring: count('expiring'),
      unanswered: authorisations.filter(({ answers }) => answers.some(({ granted }) => granted === null))
        .length,
    };
  });
}

export async function enrolmentTodos(caller: Caller): Promise<TodoItem[]> {
  const { actor, center } = caller;
  if (!center.modules.includes('enrolment') || !answersForChild.admits(actor)) return [];
  const summaries = await summariseFiles(caller, answersForChild.where(caller, children.id));

  function item(
    kind: TodoItem['kind'],
    countOf: (summary: api.FileSummary) => number,
    sort: string,
  ): TodoItem {
    const [first, second] = summaries.filter((summary) => countOf(summary) > 0);
    const href =
      second && actor.managesPeople ? `/children/files?sort=-${sort}` : `/children/${first?.id}?show=file`;
    return { kind, href, count: summaries.reduce((total, summary) => total + countOf(summary), 0) };
  }

  if (!actor.managesPeople)
    return [
      item('documents_to_provide', ({ missing, expiring }) => missing.length + expiring, ''),
      item('authorisations_to_answer', ({ unanswered }) => unanswered, ''),
    ];
  return [
    item('documents_to_review', ({ toReview }) => toReview, 'toReview'),
    item('documents_missing', ({ overdue }) => overdue, 'missing'),
    item('documents_expiring', ({ expiring }) => expiring, 'expiring'),
    item('unanswered_authorisations', ({ unanswered }) => unanswered, 'unanswered'),
  ];
}

export async function remindFamilies(caller: Caller, { childIds }: { childIds: string[] }) {
  const behind = (await summariseFiles(caller, inArray(children.id, childIds))).filter(
    ({ missing, expiring, unanswered }) => missing.length + expiring + unanswered > 0,
  );
  const guardians = await guardiansOf(
    caller,
    behind.map(({ id }) => id),
    'with authority',
  );
  const messages = behind.flatMap(({ id, name }) =>
    guardians
      .filter(({ childId }) => childId === id)
      .map(({ accountId }) => ({
        accountId,
        type: 'reminder' as const,
        ...incomplete(name),
        link: `/children/${id}?show=file`,
        email: {},
      })),
  );
  await notify(caller, messages);
  return { told: new Set(messages.map(({ accountId }) => accountId)).size };
}

export async function completeOnPaper(caller: Caller, { childIds }: { childIds: string[] }) {
  await takeTurn(caller.tx, 'files on paper');
  const wanted = (await loadFiles(caller, inArray(children.id, childIds))).flatMap(({ id, requirements }) =>
    requirements
      .filter(({ type, status }) => type.isRequired && status === 'missing')
      .map(({ type }) => ({ childId: id, typeId: type.id })),
  );
  for (const line of wanted) await addDocument(caller, line);
  return { accepted: wanted.length };
}
