import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/billing/endpoints.ts';
import { minus, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings } from '#server/features/centers/queries.ts';
import { billShares, children, guardianships } from '#server/features/children/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { AdjustmentLine, InvoiceDocument } from './document.ts';
import { differsOnlyByErasure, refuseErasedPayers } from './erasure.ts';
import { freeze, issue } from './issuing.ts';
import { loadLedger, type PayerMonth } from './ledger.ts';
import { negativeTotal, nothingToCorrect, notTheirChild } from './messages.ts';
import { correctedTogether, isBillable, isOverDiscounted, readStatementId, totalOf } from './rules.ts';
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
  { id, childId, reason, amount }: Input<typeof api.addAdjustment>,
): Promise<AdjustmentLine> {
  const key = found(readStatementId(id));
  if (!(await hasChild(tx, key.parentId, childId))) throw notTheirChild();
  const row = only(
    await tx
      .insert(adjustments)
      .values({ ...key, childId, reason, amount, createdAt: now })
      .returning(),
  );
  const child = only(await tx.select({ name: children.name }).from(children).where(eq(children.id, childId)));
  return { ...row, childName: child.name };
}

export async function removeAdjustment({ tx }: Scope, id: string, adjustmentId: string): Promise<void> {
  const { month, parentId } = found(readStatementId(id));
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
  const { statements } = await loadLedger(tx, month);
  const first = found(statements.find(({ payer }) => payer.id === parentId));
  if (!first.invoice || readsTheSame(first.invoice.document, freeze(first, await loadSettings(tx))))
    return [];
  if (await differsOnlyByErasure(tx, first)) return [];

  const together = correctedTogether(first, statements);
  refuseErasedPayers(together);
  const belowZero = together.find(({ draft }) => isOverDiscounted(draft));
  if (belowZero) throw negativeTotal(joinName(belowZero.payer));
  return together;
}

export async function previewCorrection({ tx }: Scope, id: string) {
  return (await planCorrection(tx, id)).map(({ id: recordId, payer, invoice, draft, total, balance }) => ({
    recordId,
    name: joinName(payer),
    cancels: invoice ? { number: invoice.number, total: toEuros(invoice.total) } : null,
    total: isBillable(draft) ? toEuros(totalOf(draft)) : null,
    balance: toEuros(minus(totalOf(draft), minus(total, balance))),
  }));
}

/** Payments belong to the statement, not to an invoice, so they carry over by themselves. */
export async function correct(scope: Scope, id: string) {
  await takeTurn(scope.tx, 'invoices');
  const statements = await planCorrection(scope.tx, id);
  if (statements.length === 0) throw nothingToCorrect();
  return issue(scope, statements);
}
