import { eq } from 'drizzle-orm';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { dropFile, keepFile, type StoredFile } from '#server/platform/storage/files.ts';
import { prescriptions } from './tables.ts';

export async function removePrescription(scope: Scope, childId: string): Promise<void> {
  await takeTurn(scope.tx, `prescription ${childId}`);
  const [removed] = await scope.tx
    .delete(prescriptions)
    .where(eq(prescriptions.childId, childId))
    .returning();
  if (removed) await dropFile(scope, removed.fileId);
}

export async function replacePrescription(scope: Scope, childId: string, file: StoredFile): Promise<void> {
  await removePrescription(scope, childId);
  await keepFile(scope, file);
  await scope.tx.insert(prescriptions).values({ childId, fileId: file.id });
}
