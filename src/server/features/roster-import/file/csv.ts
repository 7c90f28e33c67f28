import { isUtf8 } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { importLimits } from '#contract/features/roster-import/rules.ts';
import { notASpreadsheet, quoteLeftOpen, tooManyRows } from '../messages.ts';
import { countKnown } from '../reading/headings.ts';
import { gridOf, type Grid } from './grid.ts';

/** What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write in France, and older programs. */
const legacyEncodings = ['windows-1252', 'macintosh', 'cp850', 'iso-8859-15'];
const delimiters = [';', ',', '\t', '|'];

function best<Item>(items: Item[], score: (item: Item) => number): Item {
  return items.map((item) => ({ item, score: score(item) })).reduce((a, b) => (b.score > a.score ? b : a))
    .item;
}

/** Such a file does not name its encoding. The right one spells French: "Hélène", and not "HÈlËne". */
function frenchness(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return count(/[àâçéèêëîïôùûüœ’\u00a0]/giu) + count(/é/giu) - 2 * count(/\p{Ll}[À-ÝŒ]/gu);
}

function encodingOf(bytes: Buffer): string {
  if (/^(fffe|feff|00[^0].|[^0].00)/.test(bytes.toString('hex', 0, 2))) return 'utf-16';
  if (isUtf8(bytes)) return 'utf-8';
  return best(legacyEncodings, (encoding) => frenchness(iconv.decode(bytes.subarray(0, 100_000), encoding)));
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
function delimiterOf(text: string): string {
  const lines = text.slice(0, 100_000).split(/[\r\n]+/, 40);
  return best(delimiters, (delimiter) => {
    const rows = lines.map((line) => line.split(delimiter, importLimits.columns));
    return Math.max(...rows.map(countKnown)) * 100_000 + rows.flat().length;
  });
}

export function readCsv(bytes: Buffer): Grid {
  const decoded = withoutEmptyEnd(iconv.decode(bytes, encodingOf(bytes)));
  if (decoded.includes('\0') || /^\s*(%PDF|<[?!a-z]|[[{]\s*["{[\\])/i.test(decoded)) throw notASpreadsheet();

  const [hint = '', stated] = /^"?sep=([;,|\t])"?\r?\n/i.exec(decoded) ?? [];
  const text = decoded.slice(hint.length);
  const delimiter = stated ?? delimiterOf(text);
  try {
    const records = split(text, delimiter, importLimits.lines + 1);
    if (records.length > importLimits.lines) throw tooManyRows();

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
