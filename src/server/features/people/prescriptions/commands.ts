import { eq } from 'drizzle-orm';
import { prescriptionMegabytes, prescriptionTypes } from '#contract/features/people/prescriptions/rules.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import type { AsCaller } from '#server/platform/http/route.ts';
import type { Scope } from '#server/platform/scope.ts';
import { dropFile, keepFile, type StoredFile } from '#server/platform/storage/files.ts';
import { receiveFile } from '#server/platform/storage/uploads.ts';
import { expectedTypes } from './messages.ts';
import { prescriptions } from './tables.ts';

/** Streams a PDF or an image into the store, for a route's `prepare`. */
export async function receiveScan(exchange: Exchange, asCaller: AsCaller, field: string) {
  return receiveFile(exchange, await asCaller(({ center }) => center), {
    field,
    megabytes: prescriptionMegabytes,
    types: Object.keys(prescriptionTypes),
    expected: expectedTypes,
  });
}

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
