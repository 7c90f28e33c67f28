import { yearOf } from '#contract/days.ts';
import { only } from '#server/platform/db/sql.ts';
import { numberingBegun } from './messages.ts';
import { invoices } from './tables.ts';
import { holdAccounts } from './account-queries.ts';
import { documentNumber } from './rules.ts';
import { and, eq, max } from 'drizzle-orm';
import type { Tx } from '#server/platform/db/driver.ts';
import { type Settings, changeCenter, loadSettings } from '#server/features/identity/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Invoice } from './ledger.ts';

type Numbering = Pick<Settings, 'invoicePrefix' | 'nextInvoiceNumber'>;

async function lastSequence(tx: Tx, kind: Invoice['kind'], year: number): Promise<number | null> {
  const ofTheYear = and(eq(invoices.kind, kind), eq(invoices.year, year));
  const { last } = only(
    await tx
      .select({ last: max(invoices.sequence) })
      .from(invoices)
      .where(ofTheYear),
  );
  return last;
}

export async function numberingIn(tx: Tx, year: number, { nextInvoiceNumber }: Numbering) {
  const last = await lastSequence(tx, 'invoice', year);
  return {
    nextInvoiceNumber: last === null ? (nextInvoiceNumber ?? 1) : last + 1,
    canSetNumbering: last === null,
  };
}

export async function setNumbering(scope: Scope, wished: Partial<Numbering>): Promise<void> {
  const { tx, today } = scope;
  await holdAccounts(tx);
  const settings = await loadSettings(tx);
  const current = { ...settings, ...(await numberingIn(tx, yearOf(today), settings)) };
  for (const field of ['invoicePrefix', 'nextInvoiceNumber'] as const) {
    if (wished[field] === undefined || wished[field] === current[field]) continue;
    if (!current.canSetNumbering) throw numberingBegun(field, yearOf(today));
    await changeCenter(scope, { [field]: wished[field] });
  }
}

/** Gives a function that hands out this year's next number, with what else dates a document. */
export async function numbering({ tx, now, today }: Scope, kind: Invoice['kind'], settings: Numbering) {
  const year = yearOf(today);
  const first = kind === 'invoice' ? (settings.nextInvoiceNumber ?? 1) : 1;
  let sequence = (await lastSequence(tx, kind, year)) ?? first - 1;
  return () => {
    sequence += 1;
    const number = documentNumber(kind, year, sequence, settings.invoicePrefix);
    return { kind, year, sequence, number, issuedAt: now, issuedOn: today };
  };
}
