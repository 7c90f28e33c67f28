import { buffer } from 'node:stream/consumers';
import readWorkbook from 'read-excel-file/node';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { importLimits } from '#contract/features/roster-import/rules.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { megabyte } from '#server/platform/storage/uploads.ts';
import {
  notASpreadsheet,
  tooLargeUnpacked,
  tooManyColumns,
  tooManyRows,
  workbookDamaged,
} from '../messages.ts';
import { gridOf, type Grid } from './grid.ts';

const maxParts = 2000;

/** The declared sizes are added up before anything is unpacked, and yauzl holds each part to its own. */
async function unpack(bytes: Buffer): Promise<Map<string, string>> {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > maxParts) throw notASpreadsheet();
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);

  const size = entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0);
  if (size > importLimits.unpackedMegabytes * megabyte) throw tooLargeUnpacked();
  if (!entries.some(({ fileName }) => fileName === 'xl/workbook.xml')) throw notASpreadsheet();

  const parts = new Map<string, string>();
  for (const entry of entries.filter(({ fileName }) => /\.xml(\.rels)?$/.test(fileName)))
    parts.set(entry.fileName, (await buffer(await zip.openReadStreamPromise(entry))).toString());
  return parts;
}

/**
 * Without the cells and rows that hold only a format, nor the one `r` attribute that is not an address.
 * An error such as #REF! becomes text, or it would read as empty.
 */
function simplified(sheet: string): string {
  return sheet
    .replace(/\sxmlns:r="[^"<]*"/g, '')
    .replace(/<(?:\w+:)?c\s[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g, '$1"str"');
}

/** The reader fills the whole rectangle up to the farthest cell, so one cell far away could use up the memory. */
function areaOf(sheet: string): number {
  let [lines, columns] = [sheet.split(/[<:]row\b/, 2 * importLimits.lines + 2).length / 2, 1];
  for (const [, address = ''] of sheet.matchAll(/[\s"':]r\s*=\s*["']([^"']{0,20})/g)) {
    const [, letters = '', line] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    if (!line) throw workbookDamaged();
    const column = letters.split('').reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
    [lines, columns] = [Math.max(lines, Number(line)), Math.max(columns, column)];
  }
  if (lines > importLimits.lines) throw tooManyRows();
  if (columns > importLimits.columns) throw tooManyColumns();
  return lines * columns;
}

/** The reader is given a new archive, so that it sees only what has been measured. */
async function repack(parts: Map<string, string>): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  let area = 0;
  for (const [name, xml] of parts) {
    const isSheet = xml.includes('sheetData');
    const content = isSheet ? simplified(xml) : xml;
    if (isSheet) area += areaOf(content);
    if (area > importLimits.lines * importLimits.columns) throw tooManyRows();
    zip.addBuffer(Buffer.from(content), name, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}

function asText(cell: unknown): string {
  if (!(cell instanceof Date)) return cell === null ? '' : String(cell as string | number | boolean);
  // A computed date may fall a hair short of its midnight.
  const date = new Date(cell.getTime() + 500);
  return Number.isNaN(date.getTime()) ? '####' : date.toISOString().slice(0, 10);
}

export async function readXlsx(bytes: Buffer): Promise<Grid[]> {
  const sheets = await unpack(bytes)
    .then(repack)
    .then((measured) => readWorkbook(measured))
    .catch((error: unknown) => {
      throw error instanceof Refusal ? error : workbookDamaged();
    });
  if (sheets.length > maxParts || new Set(sheets.map(({ data }) => data)).size < sheets.length)
    throw workbookDamaged();
  return sheets.map(({ sheet, data }) =>
    gridOf(
      sheet,
      data.map((row) => row.map(asText)),
    ),
  );
}
