import type { Cell as WrittenCell } from 'write-excel-file/node';
import type { Cell } from '#contract/csv.ts';
import { isDay, utcMidnight } from '#contract/days.ts';

export interface SheetColumn {
  title: string;
  /** In characters. */
  width: number;
  /** `day` takes `YYYY-MM-DD`, and `money` takes euros. Without it, a string is text and a number a number. */
  kind?: 'day' | 'money';
}

export interface Sheet {
  /** At most 31 characters, and never something that a user typed. */
  name: string;
  columns: SheetColumn[];
  rows: Cell[][];
  /** A last row, in bold. */
  totals?: Cell[];
}

/** A string is stored as a string, in a cell formatted as text: it is no formula, even once edited. */
function write(cell: Cell, kind: SheetColumn['kind'], style: { fontWeight?: 'bold' } = {}): WrittenCell {
  if (cell === null || cell === undefined) return null;
  if (typeof cell === 'number')
    return { value: cell, type: Number, ...(kind === 'money' && { format: '#,##0.00\\ "€"' }), ...style };
  if (kind === 'day' && isDay(cell))
    return { value: utcMidnight(cell), type: Date, format: 'dd/mm/yyyy', align: 'left', ...style };
  return { value: cell, type: String, format: '@', ...style };
}

export async function writeXlsx(sheets: Sheet[]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const written = sheets.map(({ name, columns, rows, totals }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
    data: [
      columns.map(({ title, kind }): WrittenCell => ({
        value: title,
        fontWeight: 'bold',
        backgroundColor: '#dcf0f4',
        align: kind === 'money' ? 'right' : 'left',
      })),
      ...rows.map((row) => columns.map(({ kind }, index) => write(row[index], kind))),
      ...(totals
        ? [columns.map(({ kind }, index) => write(totals[index], kind, { fontWeight: 'bold' }))]
        : []),
    ],
  }));
  return writeExcelFile(written).toBuffer();
}
