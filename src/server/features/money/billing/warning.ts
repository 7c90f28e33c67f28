import { sql } from 'drizzle-orm';
import type { Month } from '#contract/days.ts';
import { warnIfInvoicedHeader } from '#contract/endpoint.ts';
import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import type { WriteGuard } from '#server/platform/http/route.ts';
import { refusal } from '#server/platform/refusal.ts';
import { loadLedger, type PayerMonth } from './ledger.ts';
import { totalOf } from './rules.ts';
import { presentStale, staleIn } from './stale.ts';

/** The closed months whose facts this transaction has changed, as the triggers have noted them. */
async function touchedMonths(tx: Tx): Promise<Month[]> {
  const noted = sql`select coalesce(current_setting('frimousse.touched_months', true), '') as months`;
  const { months } = only(await rowsOf<{ months: string }>(tx, noted));
  return [...new Set(months.split(' ').filter(Boolean) as Month[])].toSorted();
}

async function staleDuring(tx: Tx, months: Month[]): Promise<PayerMonth[]> {
  const stale: PayerMonth[] = [];
  for (const month of new Set(months)) stale.push(...staleIn(await loadLedger(tx, month)));
  return stale;
}

function changesInvoices({ actor }: Caller, changed: PayerMonth[]) {
  const months = [...new Set(changed.map(({ month }) => month))];
  const list = (language: Language) =>
    formatIn(language).list(months.map((month) => formatIn(language).month(month)));
  return refusal(409, 'changes_invoices', {
    fr: `Ce changement touche ce qui est déjà facturé pour ${list('fr')}.`,
    en: `This change affects what is already invoiced for ${list('en')}.`,
    extra: { invoices: actor.managesMoney ? changed.map((statement) => presentStale(statement)) : undefined },
  });
}

/**
 * For a client that asks, refuses any write that would put an invoice out of date, and says which. The write is
 * tried, so no route needs to know what it might reprice.
 */
export const warnIfInvoiced: WriteGuard = async (caller, headers, write) => {
  const { tx } = caller;
  if (headers[warnIfInvoicedHeader] !== 'true') return write();
  await tx.execute(sql`savepoint before_write`);
  const answer = await write();
  const after = await staleDuring(tx, await touchedMonths(tx));
  if (after.length === 0) return answer;

  await tx.execute(sql`rollback to savepoint before_write`);
  const before = await staleDuring(
    tx,
    after.map(({ month }) => month),
  );
  const changed = after.filter(
    ({ id, draft }) => !before.some((it) => it.id === id && totalOf(it.draft) === totalOf(draft)),
  );
  if (changed.length > 0) throw changesInvoices(caller, changed);
  return write();
};
