import { numbering } from './numbering.ts';
import { addDays } from '#contract/days.ts';
import { maskedIban } from '#contract/features/identity/centers/rules.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { effectivePlan } from '#server/access/plan.ts';
import { loadSettings, type Settings, changeCenter } from '#server/features/identity/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadAccounts } from './account-queries.ts';
import { emptyAccount, withInvoices, type Payment } from './account.ts';
import { earliestCollection } from './bank-days.ts';
import { loadDebitFacts, type DebitFacts } from './debit-facts.ts';
import type { InvoiceDocument } from './document.ts';
import { sendInvoices } from './invoice-mail.ts';
import { byPayer, type Invoice, type PayerMonth } from './ledger.ts';
import { addressLines, isBillable, totalOf } from './rules.ts';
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

type Row = Omit<Invoice, 'id' | 'centerId'>;

/**
 * The invoice is the payer's notice of a debit. One that replaces an invoice already in a run repeats that run's
 * day, and its amount too unless the run is unsent and would take more than is now owed.
 */
function announceDebit(
  invoice: Row,
  owed: Cents,
  { mandate, canBeDebited, pending, returned }: DebitFacts,
  { ics, iban, debitNoticeDays }: Settings,
): void {
  const { month, issuedOn, document } = invoice;
  if (!mandate?.iban || !canBeDebited || !ics || !iban || owed <= 0 || returned.has(month)) return;
  const run = pending.get(month);
  invoice.debitOn = run?.on ?? earliestCollection(issuedOn, debitNoticeDays);
  invoice.debitAmount = run && (run.isSent || run.amount < owed) ? run.amount : owed;
  document.mandate = { rum: mandate.rum, ics, iban: maskedIban(mandate.iban) };
}

/** All of the act's documents are counted first, so that each of a payer's invoices asks for the same total. */
async function stateBalances(scope: Scope, rows: Row[], settings: Settings): Promise<void> {
  const { tx } = scope;
  const theirs = byPayer(rows);
  const accounts = await loadAccounts(tx, [...theirs.keys()]);
  const debitsOf = await loadDebitFacts(scope, [...theirs.keys()]);
  for (const [parentId, documents] of theirs) {
    const months = documents.map(({ month, kind, total, number, dueOn }) =>
      kind === 'invoice'
        ? { month, billed: total, number, dueOn }
        : { month, billed: cents(0), number: null, dueOn: null },
    );
    const { allocations, balance, open } = withInvoices(accounts.get(parentId) ?? emptyAccount, months);
    for (const invoice of documents.filter(({ kind }) => kind === 'invoice')) {
      const { month, total, document } = invoice;
      announceDebit(invoice, open.get(month) ?? cents(0), debitsOf(parentId), settings);
      const isOwn = ({ months: named }: Payment) =>
        document.replaces !== undefined || named.length === 0 || named.includes(month);
      const own = allocations.filter((it) => it.month === month && isOwn(it.payment));
      document.paidBefore = sum(own.map(({ amount }) => amount));
      document.earlierBalance = cents(balance - total + document.paidBefore);
    }
  }
}

/** A statement binds at most 65,535 values. */
const invoicesPerInsert = 500;

/**
 * Brings statements in line with the facts: a credit note for an invoice that stands, then an invoice for
 * whatever there is to bill. The caller must have called `holdAccounts` before reading them.
 */
export async function issue(scope: Scope, statements: PayerMonth[]) {
  const { tx, today } = scope;
  const settings = await loadSettings(tx);
  const nextInvoice = await numbering(scope, 'invoice', settings);
  const nextCreditNote = await numbering(scope, 'credit_note', settings);
  const isDetailed = effectivePlan(scope) === 'pro';

  const rows: Row[] = [];
  for (const statement of statements) {
    const { month, payer, invoice, draft } = statement;
    const key = { month, parentId: payer.id, debitOn: null, debitAmount: null };
    let replaces: InvoiceDocument['replaces'];
    if (invoice) {
      const { number, issuedOn, revision } = invoice;
      const creditNote = nextCreditNote();
      const document = {
        ...invoice.document,
        paidBefore: undefined,
        earlierBalance: undefined,
        replaces: undefined,
        mandate: undefined,
        cancels: { number, issuedOn },
      };
      rows.push({ ...key, ...creditNote, revision, dueOn: today, total: cents(-invoice.total), document });
      replaces = { number, creditNote: creditNote.number };
    }
    if (!isBillable(draft)) continue;
    const total = totalOf(draft);
    rows.push({
      ...key,
      ...nextInvoice(),
      revision: statement.revisions + 1,
      // The same amount, under a mended name or address, is due when it was.
      dueOn: invoice && invoice.total === total ? invoice.dueOn : addDays(today, settings.invoiceDueDays),
      total,
      document: { ...freeze(statement, settings), isDetailed, replaces, hasTransferCode: true },
    });
  }
  await stateBalances(scope, rows, settings);
  for (let start = 0; start < rows.length; start += invoicesPerInsert) {
    await tx.insert(invoices).values(rows.slice(start, start + invoicesPerInsert));
  }
  if (settings.nextInvoiceNumber && rows.some(({ kind }) => kind === 'invoice'))
    await changeCenter(scope, { nextInvoiceNumber: null });
  await sendInvoices(scope, rows);
  return rows;
}
