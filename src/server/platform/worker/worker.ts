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

const { name, input } = workerData as Order;
if (name === 'decodeHeic') await report((await import('../media/heic.ts')).decodeHeic(input), 'damagedImage');
else if (name === 'solve')
  parentPort?.postMessage({ result: await (await import('../solver/highs.ts')).solveHere(input, tell) }, []);
else if (name === 'pick')
  parentPort?.postMessage({ result: await (await import('../solver/pick.ts')).pickHere(input, tell) }, []);
else if (name === 'readWorkbook')
  parentPort?.postMessage({ result: await (await import('../workbook.ts')).readWorkbook(input) }, []);
else await report((await import('../media/video.ts')).remuxVideo(input), 'damagedVideo');
