import { readScheme } from './figures.ts';
import { partsOf, type Column } from '#contract/features/office/roster-import/columns.ts';
import type { Reading } from '#contract/features/office/roster-import/endpoints.ts';
import { importLimits, letterOf } from '#contract/features/office/roster-import/rules.ts';
import { fold } from '#contract/names.ts';
import { invalid } from '#server/platform/refusal.ts';
import type { Grid, GridRow } from '#server/platform/table-file/grid.ts';
import { tooManyRows } from '#server/platform/table-file/messages.ts';
import { shortened, type Findings } from '../findings.ts';
import { noRows, noSuchSheet } from '../messages.ts';
import { readEmail } from './cells.ts';
import { readingsOf } from './dates.ts';
import { countKnown, recognise, withGroups, namesBareBalance, namesBareIncome } from './headings.ts';
import * as say from './sayings.ts';

/** The rows below the headings, and what each column holds. */
export interface Table {
  sheets: string[];
  sheet: string | null;
  headings: string[];
  columns: (Column | undefined)[];
  rows: GridRow[];
}

const titleRows = 30;

const filled = ({ cells }: GridRow) => cells.filter(Boolean);
const holdsData = (row: GridRow) =>
  filled(row).some((cell) => readEmail(cell) ?? Object.values(readingsOf(cell, 'UTC')).some(Boolean));

/** The row with the most known headings. A file that starts with a child has none. */
function findHeader({ rows }: Grid): { header?: GridRow; known: number } {
  const top = rows.slice(0, titleRows);
  const wide = top.filter((row) => filled(row).length > 1);
  const [best] = (wide.length > 0 ? wide : top)
    .map((header) => ({ header, known: countKnown(header.cells) }))
    .filter(({ header, known }) => known > (holdsData(header) ? 2 : 0))
    .toSorted((a, b) => b.known - a.known);
  if (best) return best;
  const firstData = wide.findIndex(holdsData);
  return { header: wide[firstData < 0 ? 0 : firstData - 1], known: 0 };
}

function chooseSheet(grids: Grid[], wanted: string | undefined, findings: Findings) {
  const used = grids.filter(({ rows }) => rows.length > 0);
  const [chosen] = used
    .filter(({ sheet }) => wanted === undefined || sheet === wanted)
    .map((grid) => ({ ...grid, ...findHeader(grid) }))
    .toSorted((a, b) => Number(a.isHidden ?? false) - Number(b.isHidden ?? false) || b.known - a.known);
  if (!chosen) throw wanted === undefined ? noRows() : invalid({ sheet: noSuchSheet });
  if (used.length > 1 && wanted === undefined) findings.warn({}, say.otherSheets(chosen.sheet ?? ''));
  return { ...chosen, sheets: used.flatMap(({ sheet }) => sheet ?? []) };
}

function rowsBelow(all: GridRow[], header: GridRow | undefined, findings: Findings): GridRow[] {
  const headings = header && fold(header.cells.join('\n'));
  return all.filter((row) => {
    const isAbove = header !== undefined && row.line < header.line;
    if (isAbove && filled(row).length > 2 && holdsData(row)) findings.warn(row, say.aboveHeadings);
    // A list made for printing repeats its headings on each page.
    if (isAbove || fold(row.cells.join('\n')) === headings) return false;
    const isTotal = /^(sous-)?tota(l|ux)\b/i.test(filled(row)[0] ?? '') && !holdsData(row);
    if (isTotal) findings.warn(row, say.totalLine);
    return !isTotal;
  });
}

/** In a CSV file, a separator too many or too few moves every cell after it into the wrong column. */
function checkWidths(
  { rows, columns }: Table,
  header: GridRow,
  choices: Reading['columns'],
  findings: Findings,
) {
  const isUneven = new Set(rows.map(({ width }) => width)).size > 1;
  const isStray = (cell: string, index: number) =>
    cell !== '' && index >= header.width && !columns[index] && !choices?.has(letterOf(index));
  for (const row of rows) {
    const hasEmptyExtra = isUneven && row.width > header.width && row.cells.length <= header.width;
    if (hasEmptyExtra || row.cells.some(isStray)) findings.problem(row, say.tooManyCells);
    else if (isUneven && row.width < header.cells.length) findings.warn(row, say.tooFewCells);
  }
}

function checkColumns(
  { rows, columns, headings }: Table,
  line: number | undefined,
  choices: Reading['columns'],
  findings: Findings,
) {
  for (const [index, column] of columns.entries()) {
    const first = columns.indexOf(column);
    if (column && partsOf(column).field !== 'allergies' && first < index)
      findings.problem({ line, index }, say.columnTwice(letterOf(first)));
    if (!column && !choices?.has(letterOf(index)) && rows.some(({ cells }) => cells[index]))
      findings.warn(
        { line, index },
        namesBareIncome(headings[index] ?? '') ? say.incomePeriod : say.columnUnknown,
      );
    if (column?.endsWith('.balance') && namesBareBalance(headings[index] ?? ''))
      findings.warn({ line, index }, say.balanceSign);
  }
}

export function hasColumn({ columns }: Table, subject: string, fields?: string[]): boolean {
  const all = columns.flatMap((column) => (column ? [partsOf(column)] : []));
  return all.some((parts) => parts.subject === subject && (fields?.includes(parts.field) ?? true));
}

export function readTable(grids: Grid[], reading: Reading, findings: Findings): Table {
  const { sheets, sheet, header, rows: all } = chooseSheet(grids, reading.sheet, findings);
  const rows = rowsBelow(all, header, findings);
  if (rows.length === 0) throw noRows();
  if (rows.length > importLimits.rows) throw tooManyRows(importLimits.rows);

  const above = header && all.find(({ line }) => line === header.line - 1);
  const titles = withGroups(header?.cells ?? [], above?.cells);
  const width = Math.max(titles.length, ...rows.map(({ cells }) => cells.length));
  const headings = Array.from({ length: width }, (_, index) => titles[index] ?? '');
  const columns = recognise(headings).map((recognised, index) => {
    // In a nursery, "Régime" is as often a diet.
    const typed = recognised?.endsWith('.scheme') ? rows.flatMap(({ cells }) => cells[index] || []) : [];
    const isDiet = typed.length > 0 && !typed.some(readScheme);
    const column = reading.columns?.get(letterOf(index)) ?? (isDiet ? undefined : recognised);
    return column === 'ignore' ? undefined : column;
  });

  const table = { sheets, sheet, headings: headings.map(shortened), columns, rows };
  checkColumns(table, header?.line, reading.columns, findings);
  if (header && sheet === null) checkWidths(table, header, reading.columns, findings);
  return table;
}
