import { and, eq } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { dropDocuments } from './documents.ts';
import { removePortrait } from './portraits.ts';
import { authorisationAnswers, documents } from './tables.ts';

/** A parent's refusals stay, as does what they gave about the child. */
export const eraseFromFiles: Eraser = async (scope, { kind, id }) => {
  const { tx } = scope;
  if (kind === 'child') {
    await dropDocuments(scope, eq(documents.childId, id));
    await tx.delete(authorisationAnswers).where(eq(authorisationAnswers.childId, id));
    await removePortrait(scope, id);
  }
  if (kind === 'parent') {
    await dropDocuments(scope, and(eq(documents.parentId, id), eq(documents.privacy, 'private')));
    await tx
      .delete(authorisationAnswers)
      .where(and(eq(authorisationAnswers.parentId, id), eq(authorisationAnswers.granted, true)));
  }
};
