import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { children } from '#server/features/people/children/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import type { PayerMonth } from './ledger.ts';
import { totalOf } from './rules.ts';
import { paymentReminders } from './tables.ts';

/** Invoices, adjustments and payments are accounts, which are kept whole. */
export const eraseFromBilling: Eraser = async ({ tx }, { kind, id }) => {
  if (kind === 'parent') await tx.delete(paymentReminders).where(eq(paymentReminders.parentId, id));
};

/** An invoice is not wrong for naming someone who has been erased since. */
export async function differsOnlyByErasure(tx: Tx, { payer, draft, total }: PayerMonth): Promise<boolean> {
  if (totalOf(draft) !== total) return false;
  if (payer.erasedAt) return true;
  const childIds = [...draft.children, ...draft.adjustments].map(({ childId }) => childId);
  return (await tx.$count(children, and(inArray(children.id, childIds), isNotNull(children.erasedAt)))) > 0;
}
