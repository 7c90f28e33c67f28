import { eq } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { daySummaries } from './tables.ts';

export const eraseFromChildDay: Eraser = async ({ tx }, { kind, id }) => {
  if (kind === 'child') await tx.delete(daySummaries).where(eq(daySummaries.childId, id));
};
