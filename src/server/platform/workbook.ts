import { finished } from 'node:stream/promises';
import { read, SSF, utils, type CellObject, type WorkSheet } from '@e965/xlsx';
import yauzl from 'yauzl';
import { day } from './clock.ts';

/* Reads XLSX, XLS and ODS as text. It runs in the worker, which caps its time and its memory. */

interface Limits {
  unpackedBytes: number;
  lines: number;
  columns: number;
}

interface WorkbookSheet {
  name: string;
  isHidden: boolean;
  /** A day is `YYYY-MM-DD`. */
  rows: string[][];
}

type WorkbookFault = 'notAWorkbook' | 'damaged' | 'tooLarge' | 'tooManyRows' | 'tooManyColumns';

class Fault extends Error {}
const fault = (kind: WorkbookFault) => new Fault(kind);

/** Unpacked parts are outside the heap that the worker caps. yauzl holds each one to the size that it declares. */
async function measure(bytes: Buffer, most: number): Promise<void> {
  const zip = await yauzl.fromBufferPromise(bytes);
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0) > most)
    throw fault('tooLarge');
  if (!entries.some(({ fileName }) => /^(xl\/workbook\.|mimetype$)/.test(fileName)))
    throw fault('notAWorkbook');
  for (const entry of entries) await finished((await zip.openReadStreamPromise(entry)).resume());
}

const formats = SSF as { is_date: (format: string) => boolean };

function textOf({ t: type, v: value = '', z: format, w: shown }: CellObject, date1904: boolean): string {
  if (type === 'e') return shown ?? '#N/A';
  if (typeof value !== 'number' || typeof format !== 'string' || !formats.is_date(format))
    return String(value);
  // A time of day, or a length such as 412:30.
  if (value < 1 || /\[h+\]/i.test(format)) return shown ?? String(value);
  const dayZero = date1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  // A computed date may fall a hair short of its midnight, so half a second is added.
  const date = new Date(dayZero + value * day + 500);
  return Number.isNaN(date.getTime()) ? '####' : date.toISOString().slice(0, 10);
}

function rowsOf(sheet: WorkSheet, date1904: boolean, limits: Limits): string[][] {
  const rows: string[][] = [];
  function put(line: number, column: number, text: string): void {
    if (line >= limits.lines) throw fault('tooManyRows');
    if (column >= limits.columns) throw fault('tooManyColumns');
    (rows[line] ??= [])[column] = text;
  }
  for (const [address, cell] of Object.entries(sheet)) {
    const text = address.startsWith('!') ? '' : textOf(cell as CellObject, date1904);
    const { r, c } = utils.decode_cell(address);
    if (text !== '') put(r, c, text);
  }
  // A cell merged down holds for each of its rows. One merged across is a title.
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const text = rows[start.r]?.[start.c];
    if (!text) continue;
    for (let line = start.r + 1; line <= Math.min(end.r, rows.length - 1); line++)
      if (rows[line]) put(line, start.c, text);
  }
  return Array.from(rows, (row = []) => Array.from(row, (text = '') => text));
}

export async function readWorkbook({
  bytes,
  limits,
}: {
  bytes: Uint8Array;
  limits: Limits;
}): Promise<{ sheets: WorkbookSheet[] } | { fault: WorkbookFault }> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isZip = buffer.toString('latin1', 0, 2) === 'PK';
  try {
    if (isZip) await measure(buffer, limits.unpackedBytes);
    const { SheetNames, Sheets, Workbook } = read(buffer, {
      cellNF: true,
      cellFormula: false,
      cellHTML: false,
      UTC: true,
    });
    const date1904 = Boolean(Workbook?.WBProps?.date1904);
    const sheets = SheetNames.map((name, index) => {
      const sheet = Sheets[name];
      // The library leaves out a sheet that it cannot read.
      if (!sheet) throw fault('damaged');
      const rows = sheet['!type'] === 'chart' ? [] : rowsOf(sheet, date1904, limits);
      return { name, isHidden: Boolean(Workbook?.Sheets?.[index]?.Hidden), rows };
    });
    return { sheets };
  } catch (error) {
    if (error instanceof Fault) return { fault: error.message as WorkbookFault };
    return { fault: isZip ? 'damaged' : 'notAWorkbook' };
  }
}
