import { and, eq, sql } from 'drizzle-orm';
import { contracts } from '#server/features/money/contracts/tables.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { households } from './tables.ts';

/** A household that priced a contract stays: without it, the months already invoiced would cost something else. */
export const eraseFromPsu: Eraser = async ({ tx }, { kind, id }) => {
  if (kind !== 'parent') return;
  const isTheirs = sql`coalesce(${contracts.parentId}, ${contracts.householdParentId}) = ${id}`;
  const priced = await tx.$count(contracts, and(eq(contracts.tariff, 'psu'), isTheirs));
  if (priced === 0) await tx.delete(households).where(eq(households.parentId, id));
};
