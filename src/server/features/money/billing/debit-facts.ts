import { and, eq, inArray, isNotNull, isNull, or } from 'drizzle-orm';
import type { Day, Month } from '#contract/days.ts';
import { lapsesOn, type ReturnReason } from '#contract/features/money/debits/rules.ts';
import { groupBy } from '#contract/lists.ts';
import type { Cents } from '#contract/money.ts';
import { debitRuns, debits, mandates } from '#server/features/money/debits/tables.ts';
import type { Scope } from '#server/platform/scope.ts';

/* What invoices and balances need to know of direct debits. */

export interface DebitFacts {
  /** The one that is not revoked. It may have lapsed. */
  mandate?: typeof mandates.$inferSelect;
  canBeDebited: boolean;
  /** The months that are in a run, and not yet collected. */
  pending: Map<Month, { on: Day; amount: Cents; isSent: boolean }>;
  /** The last reason for each month whose debit has come back. */
  returned: Map<Month, ReturnReason>;
}

/** Gives a function that says where a payer stands. */
export async function loadDebitFacts(
  { tx, today }: Scope,
  parentIds?: string[],
): Promise<(parentId: string) => DebitFacts> {
  const standing = await tx
    .select()
    .from(mandates)
    .where(and(isNull(mandates.revokedOn), parentIds && inArray(mandates.parentId, parentIds)));
  const unsettled = await tx
    .select({ debit: debits, on: debitRuns.collectOn, sentAt: debitRuns.sentAt })
    .from(debits)
    .innerJoin(debitRuns, eq(debitRuns.id, debits.runId))
    .where(
      and(
        isNull(debitRuns.cancelledAt),
        or(isNull(debits.paymentId), isNotNull(debits.returnedOn)),
        parentIds && inArray(debits.parentId, parentIds),
      ),
    )
    .orderBy(debitRuns.collectOn);
  const mandateOf = new Map(standing.map((row) => [row.parentId, row]));
  const debitsOf = groupBy(unsettled, ({ debit }) => debit.parentId);
  return (parentId) => {
    const mandate = mandateOf.get(parentId);
    const parts = (debitsOf.get(parentId) ?? []).flatMap(({ debit, on, sentAt }) =>
      debit.parts.map((part) => ({ ...part, on, isSent: sentAt !== null, reason: debit.returnReason })),
    );
    return {
      mandate,
      canBeDebited: mandate !== undefined && today <= lapsesOn(mandate),
      pending: new Map(parts.filter(({ reason }) => !reason).map((part) => [part.month, part])),
      returned: new Map(parts.flatMap(({ month, reason }) => (reason ? [[month, reason]] : []))),
    };
  };
}

/** The day of the debit that a month awaits: that of its run, or else the one that its invoice announced. */
export function awaitedDebit(
  { canBeDebited, pending, returned }: DebitFacts,
  month: Month,
  announcedOn?: Day | null,
): Day | undefined {
  return (
    pending.get(month)?.on ?? (canBeDebited && !returned.has(month) && announcedOn ? announcedOn : undefined)
  );
}
