import { eq, sql } from 'drizzle-orm';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { signatures, signedDocuments } from './tables.ts';

/** A document that another guardian is party to stays, since it is theirs too. */
export const eraseFromSigning: Eraser = async ({ tx }, { kind, id }) => {
  const isOnlyTheirs = sql`${signedDocuments.id} in (select document_id from ${signatures} where parent_id is not null
    group by document_id having bool_and(parent_id = ${id} or parent_id in (select id from ${parents} where erased_at is not null)))`;
  if (kind !== 'nanny')
    await tx.delete(signedDocuments).where(kind === 'child' ? eq(signedDocuments.childId, id) : isOnlyTheirs);
};
