import { and, eq, max } from 'drizzle-orm';
import { addDays, isFinished, yearOf, type Month } from '#contract/days.ts';
import type { HeldBack, MonthReview } from '#contract/features/billing/endpoints.ts';
import { sum, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings, type Settings } from '#server/features/centers/queries.ts';
import { chargeOf } from '#server/features/tariffs/rules.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { InvoiceDocument } from './document.ts';
import { sendInvoices } from './invoice-mail.ts';
import { loadLedger, type Ledger, type PayerMonth } from './ledger.ts';
import { monthNotFinished } from './messages.ts';
import { addressLines, documentNumber, overbilledChildren, statementId } from './rules.ts';
import { invoices } from './tables.ts';

/** Sorts a month's drafts into those that can be issued and those that need an admin first. */
function triage({ statements, charges, withoutPayer }: Ledger) {
  const overbilled = overbilledChildren(
    statements.map(({ content }) => content),
    charges,
  );
  const ready: PayerMonth[] = [];
  const heldBack: HeldBack[] = withoutPayer.map(({ childId, childName, lines }) => ({
    reason: 'no_payer',
    childId,
    name: childName,
    amount: toEuros(chargeOf(lines)),
  }));

  for (const statement of statements) {
    const { id, payer, draft, invoice, total } = statement;
    if (invoice || (total === 0 && draft.adjustments.length === 0)) continue;
    const isOverbilled = draft.children.some(({ childId }) => overbilled.has(childId));
    const reason = isOverbilled ? 'invoiced_to_another_guardian' : total < 0 && 'negative_total';
    if (reason) heldBack.push({ reason, recordId: id, name: joinName(payer), amount: toEuros(total) });
    else ready.push(statement);
  }
  return { ready, heldBack };
}

export async function review({ tx, today, center, config }: Scope, month: Month): Promise<MonthReview> {
  const { ready, heldBack } = triage(await loadLedger(tx, month));
  const { siret, address } = await loadSettings(tx);
  return {
    finished: isFinished(month, today),
    ready: { count: ready.length, total: toEuros(sum(ready.map(({ total }) => total))) },
    heldBack,
    warnings: [
      ...(siret ? [] : ['missing_siret' as const]),
      ...(address ? [] : ['missing_address' as const]),
    ],
    payersWithoutAddress: ready.filter(({ payer }) => !payer.address).map(({ payer }) => joinName(payer)),
    sendsMail: Boolean(config.SMTP_URL) && !center.isDemo,
    payersWithoutEmail: ready.filter(({ payer }) => !payer.email).map(({ payer }) => joinName(payer)),
  };
}

// Copied, not joined: an invoice must read the same after a family moves house or a rate changes.
function freeze({ payer, draft }: PayerMonth, settings: Settings): InvoiceDocument {
  const { name, siret, email, phone, vatWording } = settings;
  return {
    ...draft,
    issuer: { name, addressLines: addressLines(settings), siret, email, phone },
    billedTo: {
      name: joinName(payer),
      lastName: payer.lastName || payer.firstName,
      addressLines: addressLines(payer),
    },
    vatWording,
  };
}

/** A statement binds at most 65,535 values. */
const invoicesPerInsert = 500;

export async function close(scope: Scope, month: Month) {
  const { tx, now, today } = scope;
  if (!isFinished(month, today)) throw monthNotFinished(month);
  // Taken before anything is read: a second closing waits here, then finds these invoices issued.
  await takeTurn(tx, 'invoices');

  const { ready, heldBack } = triage(await loadLedger(tx, month));
  const settings = await loadSettings(tx);
  const year = yearOf(today);
  const ofTheYear = and(eq(invoices.kind, 'invoice'), eq(invoices.year, year));
  const { last } = only(
    await tx
      .select({ last: max(invoices.sequence) })
      .from(invoices)
      .where(ofTheYear),
  );

  const rows = ready.map((statement, index) => {
    const sequence = (last ?? 0) + index + 1;
    return {
      kind: 'invoice' as const,
      year,
      sequence,
      number: documentNumber('invoice', year, sequence),
      month,
      parentId: statement.payer.id,
      revision: statement.revisions + 1,
      issuedAt: now,
      issuedOn: today,
      dueOn: addDays(today, settings.invoiceDueDays),
      total: statement.total,
      document: freeze(statement, settings),
    };
  });
  for (let start = 0; start < rows.length; start += invoicesPerInsert) {
    await tx.insert(invoices).values(rows.slice(start, start + invoicesPerInsert));
  }
  await sendInvoices(scope, rows);

  const issued = rows.map((row) => ({
    recordId: statementId(row),
    invoiceNumber: row.number,
    total: toEuros(row.total),
  }));
  return { issued, heldBack };
}
