import { addDays, addMonths, lastDayOf, monthOf } from '#contract/days.ts';
import { close } from '#server/features/billing/closing.ts';
import { togglePaid } from '#server/features/billing/payments.ts';
import type { Scope } from '#server/platform/scope.ts';
import { backOn } from './time.ts';

/** Two months are invoiced, with two families late. Last month is left for the visitor to close. */
export async function seedBilling(scope: Scope): Promise<void> {
  for (const monthsAgo of [3, 2]) {
    const month = addMonths(monthOf(scope.today), -monthsAgo);
    const { issued } = await close(backOn(scope, addDays(lastDayOf(month), 3)), month);
    for (const [rank, { recordId }] of issued.entries()) {
      const isLate = monthsAgo === 2 && rank % 5 === 1;
      if (!isLate) await togglePaid(backOn(scope, addDays(lastDayOf(month), 6 + rank)), recordId, true);
    }
  }
}
