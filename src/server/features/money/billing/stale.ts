import { and, eq, lt, sql } from 'drizzle-orm';
import { addMonths, monthOf, type Month } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type {
  correctAll as correctAllCall,
  HoldReason,
  OutOfDate,
  StaleInvoice,
} from '#contract/features/money/billing/endpoints.ts';
import { cents, sum, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { amountOf } from '#server/features/money/tariffs/child-month.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holdAccounts } from './account-queries.ts';
import { holdOn, openDaysOf, waitsForDay } from './holds.ts';
import { issue } from './issuing.ts';
import { ledgerReader, loadLedger, type Ledger, type LedgerOf, type PayerMonth } from './ledger.ts';
import { staleChanged } from './messages.ts';
import { releaseAdvances } from './payments.ts';
import { correctedTogether, isBillable, isStale, totalOf } from './rules.ts';
import { invoices, payments, settledMonths } from './tables.ts';

/* The invoices that no longer agree with the facts. Only the months that need a check are priced. */

export function staleIn(ledger: Ledger): PayerMonth[] {
  return ledger.statements.filter((statement) => isStale(statement) && !statement.payer.erasedAt);
}

const draftsIn = ({ statements }: Ledger) =>
  statements.filter(({ invoice, draft, payer }) => !invoice && isBillable(draft) && !payer.erasedAt);

export function presentStale(
  { id, month, payer, invoice, draft }: PayerMonth,
  heldBack?: HoldReason,
): StaleInvoice {
  return {
    recordId: id,
    month,
    name: joinName(payer),
    invoiceNumber: invoice?.number ?? null,
    invoiced: toEuros(invoice?.total ?? cents(0)),
    total: toEuros(totalOf(draft)),
    heldBack: heldBack ?? null,
  };
}

async function monthsToCheck(tx: Tx): Promise<Month[]> {
  const rows = await tx
    .select()
    .from(settledMonths)
    .where(eq(settledMonths.needsCheck, true))
    .orderBy(settledMonths.month);
  return rows.map(({ month }) => month);
}

/** Oldest first, so that a settlement can count on the corrections before it. */
async function planCorrections(ledgerOf: LedgerOf, months: Month[]) {
  const planned = new Map<PayerMonth, HoldReason | undefined>();
  const correctedIds = new Set<string>();
  for (const month of months) {
    const ledger = await ledgerOf(month);
    for (const first of staleIn(ledger)) {
      if (planned.has(first)) continue;
      const together = correctedTogether(first, ledger.statements);
      let hold: HoldReason | undefined;
      for (const statement of together) hold ??= await holdOn(ledgerOf, statement, correctedIds);
      for (const statement of together) {
        planned.set(statement, hold);
        if (!hold) correctedIds.add(statement.id);
      }
    }
  }
  return [...planned].map(([statement, hold]) => ({ statement, hold }));
}

export async function findStale(tx: Tx, ledgerOf = ledgerReader(tx)): Promise<OutOfDate> {
  const months = await monthsToCheck(tx);
  const planned = await planCorrections(ledgerOf, months);
  const waiting: OutOfDate['waiting'] = [];
  for (const month of months) {
    const ledger = await ledgerOf(month);
    const unlisted = draftsIn(ledger).filter(
      (draft) => !planned.some(({ statement }) => statement === draft),
    );
    const totals = [...unlisted.map(({ total }) => total), ...ledger.withoutPayer.map(amountOf)];
    const sharedDays = openDaysOf(ledger).length;
    if (totals.length + sharedDays > 0)
      waiting.push({ month, drafts: totals.length, total: toEuros(sum(totals)), sharedDays });
  }
  return { invoices: planned.map(({ statement, hold }) => presentStale(statement, hold)), waiting };
}

export async function correctAll(scope: Scope, { seen }: Input<typeof correctAllCall>) {
  const { tx } = scope;
  await holdAccounts(tx);
  const planned = await planCorrections(ledgerReader(tx), await monthsToCheck(tx));
  const ready = planned.filter(({ hold }) => !hold).map(({ statement }) => statement);
  const wasSeen = ({ id, draft }: PayerMonth) =>
    seen?.some(({ recordId, total }) => recordId === id && total === toEuros(totalOf(draft)));
  if (seen && !ready.every(wasSeen)) throw staleChanged();
  return {
    issued: await issue(scope, ready),
    heldBack: planned.filter(({ hold }) => hold).map(({ statement, hold }) => presentStale(statement, hold)),
  };
}

/** A statement that closing held back may have come to nothing since. */
async function releaseLeftAdvances(scope: Scope): Promise<void> {
  const { tx } = scope;
  const isNamedWithoutInvoice = sql`exists (select from ${payments} where settled_months.month = any(months)
    and voided_at is null and not exists (select from ${invoices}
      where (invoices.month, invoices.parent_id) = (settled_months.month, payments.parent_id)))`;
  const rows = await tx
    .select()
    .from(settledMonths)
    .where(and(eq(settledMonths.isClosed, true), isNamedWithoutInvoice));
  for (const { month } of rows) {
    const ledger = await loadLedger(tx, month);
    const empty = ledger.statements.filter(
      (it) => it.revisions === 0 && !isBillable(it.draft) && !waitsForDay(ledger, it),
    );
    await releaseAdvances(
      scope,
      month,
      empty.map(({ payer }) => payer.id),
    );
  }
}

/**
 * Stops checking the months that are in order. A trigger needs the row that this locks, so no change slips past.
 * Last month stays on the list, since a change that was under way as it closed has found no row to mark.
 */
export async function clearCheckedMonths(scope: Scope): Promise<void> {
  const { tx, today } = scope;
  await holdAccounts(tx);
  await releaseLeftAdvances(scope);
  const isOld = lt(settledMonths.month, addMonths(monthOf(today), -1));
  const rows = await tx
    .select()
    .from(settledMonths)
    .where(and(eq(settledMonths.needsCheck, true), isOld))
    .for('update');
  for (const { month } of rows) {
    const ledger = await loadLedger(tx, month);
    const left = [staleIn(ledger), draftsIn(ledger), openDaysOf(ledger), ledger.withoutPayer].flat();
    if (left.length === 0)
      await tx.update(settledMonths).set({ needsCheck: false }).where(eq(settledMonths.month, month));
  }
}
