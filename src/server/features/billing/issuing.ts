import { and, eq, max } from 'drizzle-orm';
import { addDays, yearOf } from '#contract/days.ts';
import { cents, minus } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { effectivePlan } from '#server/access/plan.ts';
import { loadSettings, type Settings } from '#server/features/centers/queries.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { InvoiceDocument } from './document.ts';
import { sendInvoices } from './invoice-mail.ts';
import type { Invoice, PayerMonth } from './ledger.ts';
import { addressLines, documentNumber, isBillable, totalOf } from './rules.ts';
import { invoices } from './tables.ts';

// Copied, not joined: an invoice must read the same after a family moves house or a rate changes.
export function freeze({ payer, draft }: PayerMonth, settings: Settings): InvoiceDocument {
  const { name, siret, email, phone, iban, vatWording } = settings;
  return {
    ...draft,
    issuer: { name, addressLines: addressLines(settings), siret, email, phone, iban },
    billedTo: {
      name: joinName(payer),
      lastName: payer.lastName || payer.firstName,
      addressLines: addressLines(payer),
    },
    vatWording,
  };
}

/** Gives a function that hands out this year's next number, with what else dates a document. */
async function numbering({ tx, now, today }: Scope, kind: Invoice['kind']) {
  const year = yearOf(today);
  const ofTheYear = and(eq(invoices.kind, kind), eq(invoices.year, year));
  const { last } = only(
    await tx
      .select({ last: max(invoices.sequence) })
      .from(invoices)
      .where(ofTheYear),
  );
  let sequence = last ?? 0;
  return () => {
    sequence += 1;
    return {
      kind,
      year,
      sequence,
      number: documentNumber(kind, year, sequence),
      issuedAt: now,
      issuedOn: today,
    };
  };
}

/** A statement binds at most 65,535 values. */
const invoicesPerInsert = 500;

/**
 * Brings statements in line with the facts: a credit note for an invoice that stands, then an invoice for
 * whatever there is to bill. The caller must have taken the turn `invoices` before reading them.
 */
export async function issue(scope: Scope, statements: PayerMonth[]) {
  const { tx, today } = scope;
  const settings = await loadSettings(tx);
  const nextInvoice = await numbering(scope, 'invoice');
  const nextCreditNote = await numbering(scope, 'credit_note');
  const isDetailed = effectivePlan(scope) === 'pro';

  const rows: Omit<Invoice, 'id' | 'centerId'>[] = [];
  for (const statement of statements) {
    const { month, payer, invoice, draft } = statement;
    const key = { month, parentId: payer.id };
    let replaces: InvoiceDocument['replaces'];
    if (invoice) {
      const { number, issuedOn, revision } = invoice;
      const creditNote = nextCreditNote();
      const document = {
        ...invoice.document,
        paidBefore: undefined,
        replaces: undefined,
        cancels: { number, issuedOn },
      };
      rows.push({ ...key, ...creditNote, revision, dueOn: today, total: cents(-invoice.total), document });
      replaces = { number, creditNote: creditNote.number };
    }
    if (!isBillable(draft)) continue;
    const paidBefore = minus(statement.total, statement.balance);
    rows.push({
      ...key,
      ...nextInvoice(),
      revision: statement.revisions + 1,
      dueOn: addDays(today, settings.invoiceDueDays),
      total: totalOf(draft),
      document: { ...freeze(statement, settings), isDetailed, paidBefore, replaces },
    });
  }
  for (let start = 0; start < rows.length; start += invoicesPerInsert) {
    await tx.insert(invoices).values(rows.slice(start, start + invoicesPerInsert));
  }
  await sendInvoices(scope, rows);
  return rows;
}
