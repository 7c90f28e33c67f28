import type { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { type Cell } from '#contract/csv.ts';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { linesOf, type InvoiceLine } from '#contract/features/money/billing/lines.ts';
import { wordLine } from '#contract/features/money/billing/wording.ts';
import { joinName } from '#contract/names.ts';
import { writeCsv } from '#server/platform/csv.ts';
import type { Center } from '#server/platform/scope.ts';
import { zipOf } from '#server/platform/zip.ts';
import { invoiceFileName, renderInvoice } from './invoice-pdf.ts';
import type { Invoice } from './ledger.ts';

const columns = ['Parent', 'Email', 'Phone', 'Child', 'Days', 'Rate', 'Subtotal', 'Total'];

function cellsOf(line: InvoiceLine): Cell[] {
  const { remark, rate } = wordLine(line, 'fr').cell;
  const days = 'days' in line ? (line.days ?? null) : null;
  return [
    remark ? `${line.childName} (${remark})` : line.childName,
    days,
    rate,
    line.kind === 'unpriced' ? null : line.amount,
  ];
}

/** A family's total is on its first row only, so that the column adds up to the month's. */
function csvRows(statement: Statement): Cell[][] {
  const { parent, total } = statement;
  const lines = linesOf(statement)
    .filter(({ kind }) => kind !== 'share')
    .map(cellsOf);
  if (lines.length === 0) lines.push([null, null, null, null]);
  return lines.map((line, index) => [
    joinName(parent),
    parent.email,
    parent.phone,
    ...line,
    index === 0 ? total : null,
  ]);
}

export function statementsCsv(statements: Statement[]): Buffer {
  return writeCsv(columns, statements.flatMap(csvRows));
}

/** Drawing a PDF holds the thread. This is the room left between two for everyone else's calls. */
const breathMilliseconds = 15;

export function zipOfDocuments(documents: Invoice[], center: Center): Promise<Readable> {
  return zipOf(
    documents.map((invoice) => ({
      name: `${invoice.number}-${invoiceFileName(invoice)}`,
      date: invoice.issuedAt,
      open: () => pause(breathMilliseconds).then(() => renderInvoice(invoice, center)),
    })),
  );
}
