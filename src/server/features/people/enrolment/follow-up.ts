import { groupBy } from '#contract/lists.ts';
import { inArray } from 'drizzle-orm';
import type * as api from '#contract/features/people/enrolment/endpoints.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { notify } from '#server/features/identity/index.ts';
import { guardiansOf } from '#server/features/people/children/audience.ts';
import { answersForChild } from '#server/features/people/children/policy.ts';
import { children } from '#server/features/people/children/tables.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { addDocument } from './documents.ts';
import { incomplete } from './messages.ts';
import { loadFiles, summariseFiles } from './standing.ts';

/* What is done about the files that are not complete. */

export async function enrolmentTodos(caller: Caller): Promise<TodoItem[]> {
  const { actor, center } = caller;
  if (!answersForChild.admits(actor)) return [];
  const summaries = await summariseFiles(caller, answersForChild.where(caller, children.id));

  /** It leads to the list of files, sorted by `sort`, or else to the first child concerned. */
  function item(
    kind: TodoItem['kind'],
    countOf: (summary: api.FileSummary) => number,
    sort?: string,
  ): TodoItem {
    const [first, second] = summaries.filter((summary) => countOf(summary) > 0);
    const isForTheList =
      center.modules.includes('enrolment') &&
      actor.managesPeople &&
      (second || kind !== 'documents_to_review');
    const href = isForTheList ? `/children/files?sort=-${sort}` : `/children/${first?.id}?show=file`;
    return { kind, href, count: summaries.reduce((total, summary) => total + countOf(summary), 0) };
  }

  if (!actor.managesPeople)
    return [
      item('documents_to_provide', ({ missing, expiring }) => missing.length + expiring),
      item('authorisations_to_answer', ({ unanswered }) => unanswered),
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
  const messages = [...groupBy(guardians, ({ accountId }) => accountId)].map(([accountId, links]) => {
    const theirs = behind.filter(({ id }) => links.some(({ childId }) => childId === id));
    const link = `/children/${theirs[0]?.id}?show=file`;
    return {
      accountId,
      type: 'reminder' as const,
      ...incomplete(theirs.map(({ name }) => name)),
      link,
      email: {},
    };
  });
  await notify(caller, messages);
  return { told: messages.length };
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
