import { fileLimits, tooManyColumns } from './messages.ts';

/** A row that is not empty. */
export interface GridRow {
  /** As a spreadsheet numbers it. */
  line: number;
  cells: string[];
  /** How many cells the file gives it, the empty ones at its end included. */
  width: number;
}

/** A CSV file or one sheet of a workbook, as text. */
export interface Grid {
  sheet: string | null;
  isHidden?: boolean;
  rows: GridRow[];
}

/** Drops what cannot be seen, and the marks that keep a spreadsheet from reading text as a number or a formula. */
function tidy(cell: string): string {
  return cell
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d=+@-])/, '')
    .normalize();
}

export function gridOf(sheet: string | null, records: string[][]): Grid {
  const rows = records.flatMap((record, index) => {
    const end = record.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (end > fileLimits.columns) throw tooManyColumns();
    const cells = record.slice(0, end).map(tidy);
    return cells.some(Boolean) ? [{ line: index + 1, cells, width: record.length }] : [];
  });
  return { sheet, rows };
}

/** What is particular to one kind of file. */
export interface FileKind {
  /** The limit that a refusal states. Its reader counts the rows itself. */
  mostRows: number;
  /** How many of a row's cells look as they should, which tells the separator. */
  countKnown: (cells: string[]) => number;
}
