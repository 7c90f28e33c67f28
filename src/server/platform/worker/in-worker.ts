import { on } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { minute } from '../clock.ts';
import { Flaw } from '../media/flaw.ts';
import { builtServerFolder } from '../package-files.ts';
import type { Outcome, Tasks } from './worker.ts';

const longest: Record<keyof Tasks, number> = {
  decodeHeic: 10 * minute,
  remuxVideo: 10 * minute,
  readWorkbook: minute / 2,
  solve: minute,
  pick: minute,
};

const entry = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, 'worker-from-source.js')
  : join(builtServerFolder, 'worker.js');

/** Runs a task in a thread of its own, whose memory is all given back when it ends. */
export async function inWorker<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  onProgress?: (share: number) => void,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const worker = new Worker(entry, {
    workerData: { name, input },
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 4 },
    // The decoders print their complaints, which have no place among the log's lines.
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();

  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), longest[name]);
  worker.once('exit', () => stop.abort());
  try {
    for await (const message of on(worker, 'message', { signal: stop.signal })) {
      const [outcome] = message as [Outcome<Awaited<ReturnType<Tasks[Name]>>>];
      if ('flaw' in outcome) throw new Flaw(outcome.flaw);
      if ('result' in outcome) return outcome.result;
      onProgress?.(outcome.progress);
    }
    throw new TypeError('A worker’s messages end only with an error');
  } finally {
    clearTimeout(timer);
    // The outcome is known: a late error of the thread must not bring the process down.
    await worker.on('error', () => undefined).terminate();
  }
}
