import type { Picker } from './picking.ts';
import { takingTurns } from '#server/platform/worker/turns.ts';
import { inWorker } from '#server/platform/worker/in-worker.ts';
import type { Solve } from './program.ts';
import { setImmediate } from 'node:timers/promises';

/** One search at a time leaves a core for everyone's calls. */
const inTurn = takingTurns(1);

export const solverOf =
  (centerId: string): Solve =>
  (program, onProgress) =>
    inTurn(centerId, () => inWorker('solve', program, onProgress));

export const pickerOf =
  (centerId: string): Picker =>
  (picking, onProgress) =>
    inTurn(centerId, () => inWorker('pick', picking, onProgress));

/** Await it within a long computation on the main thread, so that other calls go on. */
export const breathe = () => setImmediate();
