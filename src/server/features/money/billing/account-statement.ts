import { openingBalances } from '#server/features/money/takeover/tables.ts';
import { desc, eq } from 'drizzle-orm';
import { wordEntry } from '#contract/features/money/billing/account-wording.ts';
import type { AccountEntry, FamilyAccount } from '#contract/features/money/billing/endpoints.ts';
import { cents, opposite, sumEuros, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { drawFigures, drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { drawTable, type TableRow } from '#server/platform/pdf-table.ts';
import { printable } from '#server/platform/pdf.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadAccount } from './account-queries.ts';
import { lastReminders, presentBalance } from './balances.ts';
import { loadDebitFacts } from './debit-facts.ts';
import { french } from './letters.ts';
import { presentPayment } from './statements.ts';
import { invoices } from './tables.ts';

/* A payer's statement of account. */

export async function describeAccount(scope: Scope, parentId: string): Promise<FamilyAccount> {
  const { tx, today } = scope;
  const payer = only(await loadParentsById(tx, [parentId]));
  const account = await loadAccount(tx, parentId);
  const { kind, number, month, issuedOn, total } = invoices;
  const documents = await tx
    .select({ kind, number, month, date: issuedOn, total })
    .from(invoices)
    .where(eq(invoices.parentId, parentId))
    .orderBy(invoices.issuedAt, month, invoices.revision, desc(kind));

  const paid = account.payments.map((payment) => ({
    kind: payment.amount < 0 ? ('refund' as const) : ('payment' as const),
    date: payment.paidOn,
    amount: toEuros(cents(-payment.amount)),
    payment: presentPayment(payment),
    allocations: account.allocations.flatMap((it) =>
      it.payment === payment && it.month && !it.isSpare
        ? [{ month: it.month, amount: toEuros(it.amount) }]
        : [],
    ),
  }));
  const opening = await tx.select().from(openingBalances).where(eq(openingBalances.parentId, parentId));
  let running = sumEuros([]);
  const entries = [
    ...opening.map(({ date, amount }) => ({
      kind: 'opening_balance' as const,
      date,
      amount: toEuros(amount),
    })),
    ...documents.map(({ total: billed, ...document }) => ({ ...document, amount: toEuros(billed) })),
    ...paid,
  ]
    .toSorted((a, b) => a.date.localeCompare(b.date))
    .map((entry) => ({ ...entry, running: (running = sumEuros([running, entry.amount])) }));
  return {
    ...presentBalance(
      payer,
      account,
      await lastReminders(tx),
      today,
      (await loadDebitFacts(scope, [payer.id]))(payer.id),
    ),
    entries,
  };
}

function rowOf(entry: AccountEntry): TableRow {
  const { label, detail } = wordEntry(entry, 'fr');
  const [debit, credit] =
    entry.amount > 0 ? [french.money(entry.amount), ''] : ['', french.money(opposite(entry.amount))];
  return {
    cells: [label, french.date(entry.date), debit, credit, french.money(entry.running)],
    note: detail,
  };
}

export async function prepareAccountPdf(scope: Scope, parentId: string) {
  const { tx, today, now } = scope;
  const { entries, balance, overdue, advance } = await describeAccount(scope, parentId);
  const payer = only(await loadParentsById(tx, [parentId]));
  const to = { ...payer, name: joinName(payer) };
  const letter = {
    title: 'Relevé de compte',
    subtitle: `Au ${french.longDate(today)}`,
    from: await loadSettings(tx),
    to,
    today,
    now,
  };
  const details: [string, string][] = [];
  if (overdue > 0) details.push(['Dont en retard', french.money(overdue)]);
  if (advance > 0) details.push(['Avance à part, sur un mois non facturé', french.money(advance)]);

  return async () => ({
    name: `releve-de-compte-${today}-${to.name}.pdf`,
    content: await renderLetter(letter, (pdf) => {
      drawFigures(
        pdf,
        balance < 0
          ? ['Solde en votre faveur', french.money(opposite(balance))]
          : ['Solde à régler', french.money(balance)],
        details,
      );
      if (entries.length === 0) return drawParagraph(pdf, 'Aucune facture, aucun règlement.');
      const amounts = ['Débit', 'Crédit', 'Cumul'].map((title) => ({ title, width: 76 }));
      const rows = entries.map(rowOf).map((row) => ({ ...row, note: printable(pdf, row.note ?? '').text }));
      drawTable(pdf, [{ title: 'Opération' }, { title: 'Date', width: 72 }, ...amounts], rows);
    }),
  });
}
