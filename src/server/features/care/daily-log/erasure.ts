import { eq } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { daySummaries, logEntries } from './tables.ts';

export const eraseFromDailyLog: Eraser = async ({ tx }, { kind, id, alias, signedAs }) => {
  if (kind === 'child') await tx.delete(daySummaries).where(eq(daySummaries.childId, id));
  if (kind === 'child') await tx.delete(logEntries).where(eq(logEntries.childId, id));
  else if (signedAs)
    await tx.update(logEntries).set({ authorName: alias }).where(eq(logEntries.authorName, signedAs));
};
