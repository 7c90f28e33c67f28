import { eq } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { reportReadings, reports } from './tables.ts';

/** A report is its child's record, so it outlives the nanny who wrote it. */
export const eraseFromReports: Eraser = async ({ tx }, { kind, id }) => {
  if (kind === 'child') await tx.delete(reports).where(eq(reports.childId, id));
  if (kind === 'parent') await tx.delete(reportReadings).where(eq(reportReadings.parentId, id));
};
