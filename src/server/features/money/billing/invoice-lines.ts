import { linesOf, type InvoiceLine } from '#contract/features/money/billing/lines.ts';
import { wordLine } from '#contract/features/money/billing/wording.ts';
import { opposite, type Euros } from '#contract/money.ts';
import { drawTable, type TableRow } from '#server/platform/pdf-table.ts';
import { printable, type Pdf } from '#server/platform/pdf.ts';
import type { InvoiceDocument } from './document.ts';
import { french } from './letters.ts';
import { presentAdjustment, presentDetails, presentHourly } from './lines.ts';

/* The table of what is billed. An invoice is in French, whatever its reader's language. */

/** A credit note repeats the lines of its invoice, with the opposite sign. */
function rowOf(line: InvoiceLine, isCredit: boolean): TableRow[] {
  const signed = (amount: Euros) => (isCredit ? opposite(amount) : amount);
  const cell = (amount?: Euros | null) =>
    amount === undefined || amount === null ? '' : french.money(signed(amount));
  const { printed } = wordLine(line.kind === 'share' ? { ...line, amount: signed(line.amount) } : line, 'fr');
  if (!printed) return [];
  const { label, quantity = '', unitPrice, note } = printed;
  const cells = [label, quantity, cell(unitPrice), quantity && cell(line.amount), cell(line.owed)];
  return [{ cells, note, continues: line.owed === null }];
}

export function drawLines(pdf: Pdf, document: InvoiceDocument): void {
  const lines = [
    ...document.children.flatMap((child) =>
      linesOf({ details: presentDetails(child), hourly: presentHourly(child), adjustments: [] }),
    ),
    ...linesOf({ details: [], adjustments: document.adjustments.map(presentAdjustment) }),
  ];
  const rows = lines.flatMap((line) => rowOf(line, document.cancels !== undefined));
  const drawable = (text: string) => printable(pdf, text).text;
  drawTable(
    pdf,
    [
      { title: 'Désignation' },
      { title: 'Quantité', width: 62 },
      { title: 'Prix unitaire', width: 76 },
      { title: 'Montant', width: 76 },
      { title: 'À votre charge', width: 86 },
    ],
    rows.map((row) => ({ ...row, cells: row.cells.map(drawable), note: row.note && drawable(row.note) })),
  );
}
