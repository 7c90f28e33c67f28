import { and, eq, inArray } from 'drizzle-orm';
import { statedReasons } from '#contract/features/planning/absences/rules.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { absences, dayNotices } from './tables.ts';

/** The days stay, and so does a reason that earned a deduction: the invoices rest on them. */
export const eraseFromAbsences: Eraser = async ({ tx }, { kind, id }) => {
  if (kind !== 'child') return;
  const theirs = eq(absences.childId, id);
  await tx.delete(dayNotices).where(eq(dayNotices.childId, id));
  await tx.update(absences).set({ note: null, authorId: null, qualified: true }).where(theirs);
  await tx
    .update(absences)
    .set({ reason: 'other' })
    .where(and(theirs, inArray(absences.reason, statedReasons)));
};
