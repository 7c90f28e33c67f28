import type { Scope } from '#server/platform/scope.ts';
import { and, eq, isNull, or, sql, inArray } from 'drizzle-orm';
import { quotes, type Eraser } from '../erasure.ts';
import { emails } from './tables.ts';

/** The proof that an invoice was sent stays, without the address. */
export const eraseFromMailLog: Eraser = async ({ tx }, { id, accountId, email, quotedAs }) => {
  const isTheirs = or(
    email === null ? undefined : eq(emails.recipient, email),
    quotes(emails.payload, id),
    quotes(emails.payload, accountId),
  );
  await tx
    .delete(emails)
    .where(and(isNull(emails.reference), or(isTheirs, quotes(emails.payload, quotedAs))));
  await tx
    .update(emails)
    .set({ recipient: '', error: null })
    .where(sql`${emails.payload}->>'parentId' = ${id}`);
};

/** For the mails about a record of someone who has no account. */
export async function forgetMailAbout({ tx }: Scope, field: string, ids: string[]): Promise<void> {
  await tx.delete(emails).where(inArray(sql`${emails.payload}->>${field}::text`, ids));
}
