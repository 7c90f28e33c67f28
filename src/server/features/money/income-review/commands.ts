import { tooManyDisabled } from '#server/features/money/psu/messages.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { monthlyOf } from '#contract/features/money/psu/rules.ts';
import { loadPayers, sendsMail } from '#server/features/money/billing/payers.ts';
import { letterMail } from './letter.ts';
import { incomeNotices, incomeSubmissions } from './tables.ts';
import { found, notFound } from '#server/platform/refusal.ts';
import { declare } from '#server/features/money/psu/commands.ts';
import { changedSince } from '#contract/edits.ts';
import type * as api from '#contract/features/money/income-review/endpoints.ts';
import {
  alreadyAnswered,
  alreadyReviewed,
  asking,
  askingAgain,
  notUnderReview,
  reviewedMeanwhile,
  scaleMissing,
  telling,
} from './messages.ts';
import { type StoredFile, dropFile, keepFile } from '#server/platform/storage/files.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, and, eq } from 'drizzle-orm';
import { loadReview, loadReviewOf, pageOfReview, type Reviewed } from './queries.ts';
import { type Message, notify } from '#server/features/identity/index.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Day, daysOfYear, yearOf } from '#contract/days.ts';
import { type Cents, toCents } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';

const holdReview = ({ tx }: Scope) => takeTurn(tx, 'income review');

type Figures = Omit<Input<typeof api.saveReview>['households'][number], 'seen'>;

/** The figures replace the year's first declaration, or else make one from 1 January. */
async function record(
  scope: Scope,
  year: number,
  { after, history }: Reviewed,
  figures: Figures,
): Promise<void> {
  const { parentId, yearlyResources, children, disabledChildren = 0 } = figures;
  const monthlyResources = yearlyResources === null ? null : monthlyOf(yearlyResources);
  const from = after?.from ?? daysOfYear(year).start;
  await declare(scope, { parentId, from, yearlyResources, monthlyResources, children, disabledChildren });
  // A birth that was declared ahead has only repeated the resources of the time.
  const replaced = history.findLast(({ fromDay }) => fromDay <= from);
  for (const later of history.filter(({ fromDay }) => fromDay > from && yearOf(fromDay) === year)) {
    if (later.monthlyResources !== replaced?.monthlyResources) break;
    await declare(scope, { parentId, from: later.fromDay, yearlyResources, monthlyResources });
  }
}

export async function saveReview(
  scope: Scope,
  { year, households }: Input<typeof api.saveReview>,
): Promise<void> {
  await holdReview(scope);
  const rows = await loadReview(scope, year);
  for (const [index, { seen, ...figures }] of households.entries()) {
    const row = rows.find(({ parent }) => parent.id === figures.parentId);
    if (!row) throw notFound(`households.${index}.parentId`);
    if (seen !== undefined && changedSince({ seen }, { seen: row.after }).length > 0)
      throw reviewedMeanwhile(row.parent.name);
    const disabledChildren = figures.disabledChildren ?? (row.after ?? row.before)?.disabledChildren;
    await record(scope, year, row, { ...figures, disabledChildren });
  }
}

export async function dropSubmissions(scope: Scope, which: SQL | undefined): Promise<void> {
  for (const { fileId } of await scope.tx.delete(incomeSubmissions).where(which).returning())
    await dropFile(scope, fileId);
}

export async function submitIncome(
  caller: Caller,
  { year, disabledChildren = 0, ...figures }: Input<typeof api.submitIncome>,
  file: StoredFile,
) {
  const { tx, now } = caller;
  const parentId = found(caller.actor.parentId);
  if (disabledChildren > figures.children) throw tooManyDisabled();
  await holdReview(caller);
  const row = await loadReviewOf(caller, year, parentId);
  if (!row) throw notUnderReview('year');
  if (row.after && row.after.yearlyResources !== null) throw alreadyReviewed();
  await dropSubmissions(
    caller,
    and(eq(incomeSubmissions.parentId, parentId), eq(incomeSubmissions.year, year)),
  );
  await keepFile(caller, file);
  const submission = {
    ...figures,
    parentId,
    year,
    disabledChildren,
    fileId: file.id,
    status: 'received',
    createdAt: now,
  } as const;
  return only(await tx.insert(incomeSubmissions).values(submission).returning());
}

export async function answerSubmission(
  scope: Scope,
  { id, accepted, remark }: Input<typeof api.answerSubmission>,
) {
  const { tx } = scope;
  await holdReview(scope);
  const sent = found((await tx.select().from(incomeSubmissions).where(eq(incomeSubmissions.id, id)))[0]);
  const status = accepted ? ('accepted' as const) : ('refused' as const);
  if (sent.status === status) return { status };
  if (sent.status !== 'received') throw alreadyAnswered();
  const row = await loadReviewOf(scope, sent.year, sent.parentId);
  if (!row) throw notUnderReview('id');
  const isReviewed = (row.after?.yearlyResources ?? null) !== null;
  if (accepted && isReviewed) throw reviewedMeanwhile(row.parent.name);
  await tx.update(incomeSubmissions).set({ status, remark }).where(eq(incomeSubmissions.id, id));
  const { accountId } = row.payer;
  if (accepted) await record(scope, sent.year, row, sent);
  else if (accountId && !isReviewed)
    await notify(scope, [
      { accountId, type: 'reminder', ...askingAgain(sent.year), link: pageOfReview(sent.year), email: {} },
    ]);
  return { status };
}

async function note(
  { tx }: Scope,
  parentId: string,
  year: number,
  set: { askedOn: Day } | { toldRate: Cents },
): Promise<void> {
  const target = [incomeNotices.centerId, incomeNotices.parentId, incomeNotices.year];
  await tx
    .insert(incomeNotices)
    .values({ parentId, year, ...set })
    .onConflictDoUpdate({ target, set });
}

export async function askFamilies(scope: Scope, { year }: { year: number }) {
  await holdReview(scope);
  const waited = (await loadReview(scope, year)).filter(
    ({ after, submission, payer }) => !after && submission?.status !== 'received' && !payer.archivedAt,
  );
  const messages: Message[] = [];
  for (const { payer, askedOn } of waited) {
    if (!payer.accountId || askedOn === scope.today) continue;
    await note(scope, payer.id, year, { askedOn: scope.today });
    messages.push({
      accountId: payer.accountId,
      type: 'reminder',
      ...asking(year),
      link: pageOfReview(year),
      email: {},
    });
  }
  await notify(scope, messages);
  return {
    count: messages.length,
    unreachable: waited.filter(({ payer }) => !payer.accountId).map(({ parent }) => parent.name),
  };
}

export async function sendLetters(scope: Scope, { year }: { year: number }) {
  await holdReview(scope);
  const outcome = { count: 0, unreachable: [] as string[] };
  for (const { parent, after, isTold, hasScale } of await loadReview(scope, year)) {
    if (!after || isTold) continue;
    if (!hasScale) throw scaleMissing(year);
    const { email, language, accountId } = only(await loadPayers(scope, [parent.id]));
    const isMailed = email !== null && sendsMail(scope);
    if (!isMailed && !accountId) {
      outcome.unreachable.push(parent.name);
      continue;
    }
    if (isMailed) await letterMail.send(scope, { email, language }, { parentId: parent.id, year });
    if (accountId)
      await notify(scope, [{ accountId, type: 'system', ...telling(year), link: pageOfReview(year) }]);
    await note(scope, parent.id, year, { toldRate: toCents(after.hourlyRate) });
    outcome.count += 1;
  }
  return outcome;
}
