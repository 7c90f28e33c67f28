import type { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import type { Statement } from '#contract/features/billing/endpoints.ts';
import { exactHours, hourLineLabel } from '#contract/features/billing/wording.ts';
import { joinName } from '#contract/names.ts';
import { writeCsv, type Cell } from '#server/platform/csv.ts';
import type { Center } from '#server/platform/scope.ts';
import { zipOf } from '#server/platform/zip.ts';
import { invoiceFileName, renderInvoice } from './invoice-pdf.ts';
import type { Invoice } from './ledger.ts';

const columns = ['Parent', 'Email', 'Phone', 'Child', 'Days', 'Rate', 'Subtotal', 'Total'];

/** The Days column stays a count of days, so the hours are written beside the child's name. */
function hourRows({ childName, daysPresent, price }: NonNullable<Statement['hourly']>[number]): Cell[][] {
  if (!price?.lines.length) return [[childName, daysPresent, null, null]];
  return price.lines.map((line, index) => {
    const isProduct = !line.instalment && !line.settlement;
    const label = [hourLineLabel(line, 'fr'), ...(isProduct ? [exactHours(line.minutes, 'fr')] : [])];
    return [
      `${childName} (${label.join(' : ')})`,
      index === 0 ? daysPresent : null,
      isProduct ? price.hourlyRate : null,
      line.subtotal,
    ];
  });
}

/** A family's total is on its first row only, so that the column adds up to the month's. */
function csvRows({ parent, details, hourly = [], adjustments, total }: Statement): Cell[][] {
  const lines: Cell[][] = [
    ...details.map((line) => [line.childName, line.daysPresent, line.ratePerDay, line.subtotal]),
    ...hourly.flatMap(hourRows),
    ...adjustments.map(({ childName, reason, amount }) => [`${childName} (${reason})`, null, null, amount]),
  ];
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
