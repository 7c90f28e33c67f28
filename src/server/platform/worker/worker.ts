import type { Picker } from '#server/platform/solver/picking.ts';
import type { Solve } from '#server/platform/solver/program.ts';
import { parentPort, workerData } from 'node:worker_threads';
import { blameFile, Flaw, type FlawKind } from '../media/flaw.ts';
import type { decodeHeic } from '../media/heic.ts';
import type { remuxVideo } from '../media/video.ts';
import type { readWorkbook } from '../workbook.ts';

/* The entry of a worker thread. It does one task, and loads only that task's library. */

export interface Tasks {
  decodeHeic: typeof decodeHeic;
  remuxVideo: typeof remuxVideo;
  readWorkbook: typeof readWorkbook;
  solve: Solve;
  pick: Picker;
}

export type Order = { [Name in keyof Tasks]: { name: Name; input: Parameters<Tasks[Name]>[0] } }[keyof Tasks];
export type Outcome<Result> = { result: Result } | { flaw: FlawKind } | { progress: number };

/** For a decoder, whose failure is blamed on the file. Pixels are moved to the main thread, not copied. */
async function report(work: Promise<object>, otherwise: FlawKind): Promise<void> {
  try {
    const result = await work;
    const buffers = Object.values(result).flatMap((value: unknown) =>
      ArrayBuffer.isView(value) && value.buffer instanceof ArrayBuffer ? [value.buffer] : [],
    );
    parentPort?.postMessage({ result }, buffers);
  } catch (error) {
    const blamed = blameFile(error, otherwise);
    if (!(blamed instanceof Flaw)) throw blamed;
    parentPort?.postMessage({ flaw: blamed.kind }, []);
  }
}

const tell = (progress: number) => parentPort?.postMessage({ progress }, []);
const answer = (result: unknown) => parentPort?.postMessage({ result }, []);

const { name, input } = workerData as Order;
switch (name) {
  case 'decodeHeic': {
    const heic = await import('../media/heic.ts');
    await report(heic.decodeHeic(input), 'damagedImage');
    break;
  }
  case 'remuxVideo': {
    const video = await import('../media/video.ts');
    await report(video.remuxVideo(input), 'damagedVideo');
    break;
  }
  case 'readWorkbook': {
    const workbook = await import('../workbook.ts');
    answer(await workbook.readWorkbook(input));
    break;
  }
  case 'solve': {
    const { solveHere } = await import('../solver/highs.ts');
    answer(await solveHere(input, tell));
    break;
  }
  case 'pick': {
    const { pickHere } = await import('../solver/pick.ts');
    answer(await pickHere(input, tell));
    break;
  }
}
