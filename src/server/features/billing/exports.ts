import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import type { Statement } from '#contract/features/billing/endpoints.ts';
import { joinName } from '#contract/names.ts';
import { writeCsv, type Cell } from '#server/platform/csv.ts';
import type { Center } from '#server/platform/scope.ts';
import { invoiceFileName, renderInvoice } from './invoice-pdf.ts';
import type { Invoice } from './ledger.ts';

const columns = ['Parent', 'Email', 'Phone', 'Child', 'Days', 'Rate', 'Subtotal', 'Total'];

/** A family's total is on its first row only, so that the column adds up to the month's. */
function csvRows({ parent, details, adjustments, total }: Statement): Cell[][] {
  const lines: Cell[][] = [
    ...details.map((line) => [line.childName, line.daysPresent, line.ratePerDay, line.subtotal]),
    ...adjustments.map(({ childName, reason, amount }) => [`${childName} (${reason})`, null, null, amount]),
  ];
  if (lines.length === 0) lines.push([null, null, null, null]);
  return lines.map((line, index) => [joinName(parent), parent.email, parent.phone, ...line, index === 0 ? total : null]);
}

export function statementsCsv(statements: Statement[]): Buffer {
  return writeCsv(columns, statements.flatMap(csvRows));
}

/** Drawing a PDF holds the thread. This is the room left between two for everyone else's calls. */
const breathMilliseconds = 15;

/** Draws one PDF at a time, at the reader's pace, and stops when the reader leaves. */
export async function zipOfDocuments(documents: Invoice[], center: Center): Promise<Readable> {
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  const reader = new AbortController();
  output.once('close', () => reader.abort());
  zip.on('error', fail);

  async function fill(): Promise<void> {
    for (const invoice of documents) {
      const content = Readable.from([await renderInvoice(invoice, center)], { objectMode: false });
      // The number keeps two families of one name apart.
      zip.addReadStream(content, `${invoice.number}-${invoiceFileName(invoice)}`, { mtime: invoice.issuedAt, compress: false });
      await finished(content, { signal: reader.signal });
      await pause(breathMilliseconds);
    }
    zip.end();
  }

  fill().catch(fail);
  return output;
}
