import { daysFor } from './reasons.ts';
import { and, inArray } from 'drizzle-orm';
import type { ExplainedContract } from '#contract/features/money/billing/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { readsChild } from '#server/access/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { loadStatement } from './ledger.ts';
import { withBilledTimesOnly } from './rules.ts';

/** The days behind a statement's hours: the invoice's once it is issued. */
export async function explainStatement(caller: Caller, id: string): Promise<ExplainedContract[]> {
  const { content, payer } = await loadStatement(caller.tx, id);
  const parts = content.children;
  const childIds = parts.map(({ childId }) => childId);
  const followed = await caller.tx
    .select({ id: children.id })
    .from(children)
    .where(and(inArray(children.id, childIds), readsChild.where(caller, children.id)));

  return parts.flatMap(({ childId, childName, hourly = [] }) =>
    hourly
      .filter(({ days }) => days.length > 0)
      .map(({ contractId, rate, days }) => ({
        contractId,
        childName,
        hourlyRate: toEuros(rate),
        days: daysFor(
          caller,
          payer.id,
          followed.some((child) => child.id === childId) ? days : days.map(withBilledTimesOnly),
        ),
      })),
  );
}
