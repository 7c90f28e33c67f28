import { isBilledElsewhere } from '#contract/features/money/billing/rules.ts';
import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/billing/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { billShares, children, guardianships } from '#server/features/people/children/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holdAccounts, loadAccounts } from './account-queries.ts';
import { balanceOf, emptyAccount, withInvoices } from './account.ts';
import type { AdjustmentLine, InvoiceDocument } from './document.ts';
import { differsOnlyByErasure } from './erasure.ts';
import { holdOn } from './holds.ts';
import { freeze, issue } from './issuing.ts';
import { ledgerReader, type PayerMonth } from './ledger.ts';
import { notCorrectable, nothingToCorrect, notTheirChild, billedElsewhere } from './messages.ts';
import { correctedTogether, isBillable, isStale, readStatementId, totalOf } from './rules.ts';
import { adjustments } from './tables.ts';

/** Someone who is no longer a guardian may still be the payer of a past month. */
async function hasChild(tx: Tx, parentId: string, childId: string): Promise<boolean> {
  for (const table of [guardianships, billShares]) {
    if ((await tx.$count(table, and(eq(table.parentId, parentId), eq(table.childId, childId)))) > 0)
      return true;
  }
  return false;
}

export async function addAdjustment(
  { tx, now }: Scope,
  { id, childId, reason, amount, excludedFrom }: Input<typeof api.addAdjustment>,
): Promise<AdjustmentLine> {
  const key = found(readStatementId(id));
  await holdAccounts(tx);
  if (isBilledElsewhere(key.month, (await loadSettings(tx)).billedElsewhereUntil))
    throw billedElsewhere(key.month);
  if (!(await hasChild(tx, key.parentId, childId))) throw notTheirChild();
  const row = only(
    await tx
      .insert(adjustments)
      .values({ ...key, childId, reason, amount, excludedFrom, createdAt: now })
      .returning(),
  );
  const child = only(await tx.select({ name: children.name }).from(children).where(eq(children.id, childId)));
  return { ...row, excludedFrom, childName: child.name };
}

export async function removeAdjustment({ tx }: Scope, id: string, adjustmentId: string): Promise<void> {
  const { month, parentId } = found(readStatementId(id));
  await holdAccounts(tx);
  const [removed] = await tx
    .delete(adjustments)
    .where(
      and(eq(adjustments.id, adjustmentId), eq(adjustments.month, month), eq(adjustments.parentId, parentId)),
    )
    .returning();
  found(removed);
}

/** A wrong address or a missing SIRET is as good a reason to correct an invoice as a wrong amount. */
function readsTheSame(issued: InvoiceDocument, now: InvoiceDocument): boolean {
  return isDeepStrictEqual(issued, { ...issued, ...now });
}

async function planCorrection(tx: Tx, id: string): Promise<PayerMonth[]> {
  const { month, parentId } = found(readStatementId(id));
  const ledgerOf = ledgerReader(tx);
  const ledger = await ledgerOf(month);
  const first = found(ledger.statements.find(({ payer }) => payer.id === parentId));
  if (!first.invoice || readsTheSame(first.invoice.document, freeze(first, await loadSettings(tx))))
    return [];
  if (await differsOnlyByErasure(tx, first)) return [];
  if (!isStale(first)) return [first];

  const together = correctedTogether(first, ledger.statements);
  for (const statement of together) {
    const hold = await holdOn(ledgerOf, statement);
    if (hold) throw notCorrectable[hold](joinName(statement.payer));
  }
  return together;
}

export async function previewCorrection({ tx, today }: Scope, id: string) {
  const statements = await planCorrection(tx, id);
  const accounts = await loadAccounts(
    tx,
    statements.map(({ payer }) => payer.id),
  );
  return statements.map(({ id: recordId, month, payer, invoice, draft }) => {
    const total = totalOf(draft);
    const corrected = { month, billed: total, number: null, dueOn: invoice?.dueOn ?? today };
    return {
      recordId,
      name: joinName(payer),
      cancels: invoice ? { number: invoice.number, total: toEuros(invoice.total) } : null,
      total: isBillable(draft) ? toEuros(total) : null,
      balance: toEuros(
        balanceOf(withInvoices(accounts.get(payer.id) ?? emptyAccount, [corrected]), { month, total }),
      ),
    };
  });
}

/** Payments name a month, not an invoice, so they carry over by themselves. */
export async function correct(scope: Scope, id: string) {
  await holdAccounts(scope.tx);
  const statements = await planCorrection(scope.tx, id);
  if (statements.length === 0) throw nothingToCorrect();
  return issue(scope, statements);
}
