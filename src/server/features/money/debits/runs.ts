import { and, eq, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/debits/endpoints.ts';
import { endsMandate } from '#contract/features/money/debits/rules.ts';
import { toEuros } from '#contract/money.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { holdAccounts } from '#server/features/money/billing/account-queries.ts';
import { recordPayment, reversePayment } from '#server/features/money/billing/payments.ts';
import { only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { revokeMandates } from './mandates.ts';
import * as refuse from './messages.ts';
import { tellPayers } from './news.ts';
import { planRun, totalOwed } from './preview.ts';
import { loadDebits, numbersOf } from './queries.ts';
import { debitRuns, debits, mandates } from './tables.ts';

export async function createRun(
  scope: Scope,
  { collectOn, total }: Input<typeof api.createRun>,
): Promise<string> {
  const { tx, now } = scope;
  // Taken before anything is read: a second run waits here, then finds these invoices in the first.
  await holdAccounts(tx);
  const { settings, lines } = await planRun(scope, collectOn);
  if (!settings.ics || !settings.iban) throw refuse.notACreditor();
  const taken = lines.filter(({ skipped }) => !skipped);
  if (taken.length === 0) {
    const tooSoon = lines.filter(({ skipped }) => skipped === 'too_soon').flatMap(({ parts }) => parts);
    const [firstPossibleDay] = tooSoon.map(({ earliestOn }) => earliestOn).toSorted();
    throw refuse.nothingToDebit(firstPossibleDay);
  }
  if (total !== undefined && total !== toEuros(totalOwed(taken.flatMap(({ parts }) => parts))))
    throw refuse.previewChanged();

  const { id: runId } = only(await tx.insert(debitRuns).values({ collectOn, createdAt: now }).returning());
  await tx.insert(debits).values(
    taken.map(({ payer, mandate, parts, isNoticed }) => ({
      runId,
      parentId: payer.id,
      mandateId: found(mandate).id,
      amount: totalOwed(parts),
      parts: parts.map(({ month, number, amount }) => ({ month, number, amount })),
      isNoticed,
    })),
  );
  await tellOf(scope, runId, 'notice');
  return runId;
}

async function tellOf(scope: Scope, runId: string, kind: 'notice' | 'cancelled'): Promise<void> {
  const { ics } = await loadSettings(scope.tx);
  const rows = await loadDebits(scope, and(eq(debits.runId, runId), eq(debits.isNoticed, true)));
  await tellPayers(
    scope,
    rows.map(({ debit, run, mandate }) => ({
      kind,
      parentId: debit.parentId,
      amount: debit.amount,
      on: run.collectOn,
      invoices: numbersOf(debit),
      mandate: `${mandate.rum} · ${ics}`,
    })),
  );
}

async function holdRun({ tx }: Scope, id: string) {
  await holdAccounts(tx);
  return found((await tx.select().from(debitRuns).where(eq(debitRuns.id, id)))[0]);
}

export async function cancelRun(scope: Scope, { id }: { id: string }): Promise<void> {
  const { sentAt, cancelledAt } = await holdRun(scope, id);
  if (sentAt) throw refuse.runSent();
  if (cancelledAt) return;
  await scope.tx.update(debitRuns).set({ cancelledAt: scope.now }).where(eq(debitRuns.id, id));
  await tellOf(scope, id, 'cancelled');
}

/** Records the payments of each run that is sent and whose day has come. It is safe to repeat. */
export async function collectDue(scope: Scope): Promise<void> {
  const { tx, today } = scope;
  const isDue = and(
    isNotNull(debitRuns.sentAt),
    lte(debitRuns.collectOn, today),
    isNull(debits.paymentId),
    isNull(debits.returnedOn),
  );
  if ((await loadDebits(scope, isDue)).length === 0) return;
  await holdAccounts(tx);
  for (const { debit, run, mandate } of await loadDebits(scope, isDue)) {
    const { parentId, amount, parts } = debit;
    const payment = await recordPayment(scope, {
      parentId,
      amount,
      months: parts.map(({ month }) => month),
      paidOn: run.collectOn,
      method: 'direct_debit',
      reference: mandate.rum,
    });
    await tx.update(debits).set({ paymentId: payment.id }).where(eq(debits.id, debit.id));
  }
}

/** That a file was sent is a fact, so it is recorded even for a run that has gone out of date. */
export async function markSent(scope: Scope, id: string): Promise<void> {
  const { tx, now } = scope;
  const { sentAt, cancelledAt, collectOn } = await holdRun(scope, id);
  if (cancelledAt) throw refuse.runCancelled();
  if (!sentAt) {
    await tx.update(debitRuns).set({ sentAt: now }).where(eq(debitRuns.id, id));
    const used = tx.select({ id: debits.mandateId }).from(debits).where(eq(debits.runId, id));
    await tx
      .update(mandates)
      .set({ lastUsedOn: sql`greatest(${mandates.lastUsedOn}, ${collectOn})` })
      .where(inArray(mandates.id, used));
  }
  await collectDue(scope);
}

export async function returnDebit(
  scope: Scope,
  { id, reason, date = scope.today }: Input<typeof api.returnDebit>,
): Promise<void> {
  if (date > scope.today) throw refuse.notYet('date');
  await holdAccounts(scope.tx);
  await collectDue(scope);
  const { debit, run } = only(await loadDebits(scope, eq(debits.id, id)));
  if (!run.sentAt) throw refuse.runNotSent();
  if (debit.returnedOn) throw refuse.alreadyReturned();
  // Money cannot go back before it has come.
  const returnedOn = debit.paymentId && date < run.collectOn ? run.collectOn : date;
  await scope.tx.update(debits).set({ returnedOn, returnReason: reason }).where(eq(debits.id, id));
  if (debit.paymentId) await reversePayment(scope, debit.paymentId);
  if (endsMandate(reason)) await revokeMandates(scope, eq(mandates.id, debit.mandateId));
  await tellPayers(scope, [
    {
      kind: 'returned',
      reason,
      parentId: debit.parentId,
      amount: debit.amount,
      on: run.collectOn,
      invoices: numbersOf(debit),
    },
  ]);
}
