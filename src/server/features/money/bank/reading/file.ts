import { bankLimits } from '#contract/features/money/bank/rules.ts';
import { textOfFile } from '#server/platform/table-file/csv.ts';
import { tooManyRows } from '#server/platform/table-file/messages.ts';
import { openFile } from '#server/platform/table-file/open.ts';
import { damagedXml, noMovements, severalSheets } from '../messages.ts';
import { readCamt } from './camt.ts';
import type { Movement } from './cells.ts';
import { readOfx } from './ofx.ts';
import { countKnown, readTable } from './table.ts';

const most = bankLimits.lines;

async function readTables(bytes: Buffer, centerId: string): Promise<Movement[]> {
  const grids = (await openFile(bytes, { mostRows: most, countKnown }, centerId)).filter(
    ({ isHidden }) => !isHidden,
  );
  const [movements, other] = grids
    .map(readTable)
    .filter((it) => it !== undefined)
    .toSorted((a, b) => b.length - a.length);
  if (!movements) throw noMovements();
  if (other?.length) throw severalSheets();
  return movements;
}

function readMarkup(bytes: Buffer, isOfx: boolean): Movement[] {
  const text = textOfFile(bytes);
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) throw damagedXml();
  if (text.split(/<(?:\w+:)?(?:STMTTRN|Ntry)>/i, most + 2).length > most + 1) throw tooManyRows(most);
  return isOfx ? readOfx(text) : readCamt(text);
}

/** A file is judged by its content. */
export async function readMovements(bytes: Buffer, centerId = ''): Promise<Movement[]> {
  const start = bytes.toString('latin1', 0, 4000).replaceAll('\0', '');
  const isOfx = /OFXHEADER|<OFX>/i.test(start);
  const movements =
    isOfx || /camt\.053|BkToCstmrStmt/.test(start)
      ? readMarkup(bytes, isOfx)
      : await readTables(bytes, centerId);
  if (movements.length > most) throw tooManyRows(most);
  return movements;
}
