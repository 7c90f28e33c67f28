import { megabyte } from '#server/platform/storage/uploads.ts';
import { inWorker } from '#server/platform/worker/in-worker.ts';
import { takingTurns } from '#server/platform/worker/turns.ts';
import { gridOf, type FileKind, type Grid } from './grid.ts';
import {
  fileLimits,
  notASpreadsheet,
  tooLargeUnpacked,
  tooManyColumns,
  tooManyRows,
  workbookDamaged,
} from './messages.ts';

const refusals = {
  notAWorkbook: notASpreadsheet,
  damaged: workbookDamaged,
  tooLarge: tooLargeUnpacked,
  tooManyRows,
  tooManyColumns,
};
const limits = { ...fileLimits, unpackedBytes: fileLimits.unpackedMegabytes * megabyte };
const inTurn = takingTurns(1);

/** How a zip starts, as XLSX and ODS are, and how an XLS does. */
const workbookStarts = ['504b0304', 'd0cf11e0'];

async function readWorkbook(bytes: Buffer, kind: FileKind, centerId: string): Promise<Grid[]> {
  const outcome = await inTurn(centerId, () => inWorker('readWorkbook', { bytes, limits })).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'ERR_WORKER_OUT_OF_MEMORY' || error.name === 'AbortError'
        ? tooLargeUnpacked()
        : error;
    },
  );
  if ('fault' in outcome) throw refusals[outcome.fault](kind.mostRows);
  return outcome.sheets.map(({ name, isHidden, rows }) => ({ ...gridOf(name, rows), isHidden }));
}

/** A file is judged by its content. Its reader is loaded only now, as most servers never need one. */
export async function openFile(bytes: Buffer, kind: FileKind, centerId = ''): Promise<Grid[]> {
  if (workbookStarts.includes(bytes.toString('hex', 0, 4))) return readWorkbook(bytes, kind, centerId);
  return [(await import('./csv.ts')).readCsv(bytes, kind)];
}
