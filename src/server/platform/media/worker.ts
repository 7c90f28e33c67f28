import { parentPort, workerData } from 'node:worker_threads';
import { blameFile, Flaw, type FlawKind } from './flaw.ts';
import type { decodeHeic } from './heic.ts';
import type { remuxVideo } from './video.ts';

/* The entry of a worker thread. It does one task, and loads only that task's library. */

export interface Tasks {
  decodeHeic: typeof decodeHeic;
  remuxVideo: typeof remuxVideo;
}
export type Order = { [Name in keyof Tasks]: { name: Name; input: Parameters<Tasks[Name]>[0] } }[keyof Tasks];
export type Outcome<Result> = { result: Result } | { flaw: FlawKind };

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

const { name, input } = workerData as Order;
if (name === 'decodeHeic') await report((await import('./heic.ts')).decodeHeic(input), 'damagedImage');
else await report((await import('./video.ts')).remuxVideo(input), 'damagedVideo');
