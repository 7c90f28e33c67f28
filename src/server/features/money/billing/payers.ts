import { eq, inArray, sql } from 'drizzle-orm';
import type { Month } from '#contract/days.ts';
import type { Language } from '#contract/language.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { signInColumns } from '#server/features/identity/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Scope } from '#server/platform/scope.ts';

/* How to reach the people who pay. */

export const pageOf = (month: Month) => `/payment-history?month=${month}`;

export const sendsMail = ({ config, center }: Scope) => Boolean(config.SMTP_URL) && !center.isDemo;

/** A payer who has left, or has no account, still has an address. They have nowhere to sign in. */
export function loadPayers({ tx }: Scope, ids: string[]) {
  return tx
    .select({
      id: parents.id,
      email: signInColumns(parents.email).email,
      language: sql<Language>`coalesce(${accounts.language}, 'fr')`,
      accountId: sql<string | null>`case when ${parents.archivedAt} is null then ${accounts.id} end`,
    })
    .from(parents)
    .leftJoin(accounts, eq(accounts.id, parents.accountId))
    .where(inArray(parents.id, ids));
}

export async function payerAddress(scope: Scope, { parentId }: { parentId: string }) {
  const [payer] = await loadPayers(scope, [parentId]);
  return payer?.email ? { email: payer.email, language: payer.language } : undefined;
}
