import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { gridOf, type FileKind, type Grid } from './grid.ts';
import { fileLimits, notASpreadsheet, quoteLeftOpen, tooManyRows } from './messages.ts';

/** What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write in France, with Unicode. */
const detectEncodings = [
  'utf-8',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'cp1252',
  'mac-roman',
  'cp850',
  'iso8859-15',
];
const delimiters = [';', ',', '\t', '|'];

function best<Item>(items: Item[], score: (item: Item) => number): Item {
  return items.map((item) => ({ item, score: score(item) })).reduce((a, b) => (b.score > a.score ? b : a))
    .item;
}

/** A spreadsheet may save a million empty rows below the last one. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n;,|\u001a'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end) + (/^[ \t;,|]*/.exec(text.slice(end))?.[0] ?? '');
}

function split(text: string, delimiter: string, to: number): string[][] {
  return parse(text, {
    delimiter,
    to,
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
  });
}

/** The separator is the one that brings out known headings, or else the most cells. */
function delimiterOf(text: string, { countKnown }: FileKind): string {
  const moreThanAllCells = 100_000;
  const lines = text.slice(0, 100_000).split(/[\r\n]+/, 40);
  return best(delimiters, (delimiter) => {
    const rows = lines.map((line) => line.split(delimiter, fileLimits.columns));
    const knownHeadings = Math.max(...rows.map(countKnown));
    return knownHeadings * moreThanAllCells + rows.flat().length;
  });
}

export function textOfFile(bytes: Buffer): string {
  const { encoding } = detect(bytes, { detectEncodings });
  if (!encoding || !iconv.encodingExists(encoding)) throw notASpreadsheet();
  return iconv.decode(bytes, encoding);
}

/** How a PDF, an XML or HTML page, JSON or RTF starts. */
const otherFormat = /^\s*(%PDF|<[?!a-z]|[[{]\s*["{[\\])/i;

export function readCsv(bytes: Buffer, kind: FileKind): Grid {
  const decoded = withoutEmptyEnd(textOfFile(bytes));
  if (decoded.includes('\0') || otherFormat.test(decoded)) throw notASpreadsheet();

  const [hint = '', stated] = /^"?sep=([;,|\t])"?\r?\n/i.exec(decoded) ?? [];
  const text = decoded.slice(hint.length);
  const delimiter = stated ?? delimiterOf(text, kind);
  try {
    const records = split(text, delimiter, fileLimits.lines + 1);
    if (records.length > fileLimits.lines) throw tooManyRows(kind.mostRows);

    // A stray quotation mark takes the following rows into its cell, up to the next one.
    const holdsRow = (cell: string, width: number) =>
      /[\r\n]/.test(cell) && cell.split(delimiter, width).length >= Math.max(width, 4);
    const swallowing = records.findIndex((cells) => cells.some((cell) => holdsRow(cell, cells.length)));
    if (swallowing >= 0) throw quoteLeftOpen(swallowing + 1);
    return gridOf(null, records);
  } catch (error) {
    throw error instanceof CsvError ? quoteLeftOpen(Number(error.records) + 1) : error;
  }
}
