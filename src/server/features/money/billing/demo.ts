import { addDays, addMonths, lastDayOf, monthOf, type Month } from '#contract/days.ts';
import { paymentMethods } from '#contract/features/money/billing/rules.ts';
import { cents } from '#contract/money.ts';
import { changeCenter } from '#server/features/identity/index.ts';
import { backOn } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { close } from './closing.ts';
import { addAdjustment, correct } from './corrections.ts';
import { loadLedger } from './ledger.ts';
import { addPayment, togglePaid } from './payments.ts';

/** Its check digits are right, and its bank does not exist. */
const iban = 'FR7600000000000000000000097';

async function adjustLast(
  scope: Scope,
  month: Month,
  reason: string,
  amount: number,
): Promise<string | undefined> {
  const statement = (await loadLedger(scope.tx, month)).statements.at(-1);
  const child = statement?.draft.children[0];
  if (!statement || !child) return undefined;
  await addAdjustment(scope, { id: statement.id, childId: child.childId, reason, amount: cents(amount) });
  return statement.id;
}

/**
 * Two months are invoiced, with one invoice corrected and some families behind, one of them overdue on any
 * day of the month. Last month is left for the visitor to close.
 */
export async function seedBilling(scope: Scope): Promise<void> {
  await changeCenter(scope, { iban });
  for (const monthsAgo of [3, 2]) {
    const month = addMonths(monthOf(scope.today), -monthsAgo);
    const later = (days: number) => backOn(scope, addDays(lastDayOf(month), days));
    await close(later(3), month);
    const corrected = monthsAgo === 2 && (await adjustLast(later(5), month, 'Repas non pris', -1200));
    if (corrected) await correct(later(5), corrected);

    for (const [rank, { id, payer, total }] of (await loadLedger(scope.tx, month)).statements.entries()) {
      const payday = later(6 + (rank % 14));
      if (monthsAgo === 3) {
        // One family is behind, and one has rounded its cheque up, which settles a part of the next invoice.
        const amount = rank === 1 ? cents(Math.floor(total / 2)) : cents(total + (rank === 7 ? 2000 : 0));
        const method = paymentMethods[rank % paymentMethods.length] ?? 'transfer';
        const reference = method === 'cheque' ? String(4_100_200 + rank) : null;
        await addPayment(payday, { id: payer.id, months: [month], amount, method, reference });
      } else if (rank % 10 !== 1) await togglePaid(payday, id, true);
    }
  }
  await adjustLast(scope, addMonths(monthOf(scope.today), -1), 'Sortie à la ferme pédagogique', 800);
}
