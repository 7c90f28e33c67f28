import { eq } from 'drizzle-orm';
import type { Prescription } from '#contract/features/people/prescriptions/endpoints.ts';
import { prescriptionUrl } from '#contract/features/people/prescriptions/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { files } from '#server/platform/storage/tables.ts';
import { prescriptions } from './tables.ts';

export async function findPrescription({ tx }: Scope, childId: string) {
  const [row] = await tx
    .select({ file: files, childName: children.name })
    .from(prescriptions)
    .innerJoin(files, eq(files.id, prescriptions.fileId))
    .innerJoin(children, eq(children.id, prescriptions.childId))
    .where(eq(prescriptions.childId, childId));
  return row;
}

export async function describePrescription(scope: Scope, childId: string): Promise<Prescription> {
  const row = await findPrescription(scope, childId);
  if (!row) return { url: null };
  const { id, type, size, createdAt } = row.file;
  return { url: prescriptionUrl(childId, id), type, size, uploadedAt: createdAt.toISOString() };
}
