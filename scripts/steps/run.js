import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** Runs a program in the project's folder, and ends this process if it fails. */
export function run(program, words, options) {
  const { status, error } = spawnSync(program, words, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs Node programs side by side, and shows their output one after the other. Tells whether each succeeded. */
export async function runTogether(commands) {
  const started = commands.map((words) => {
    const child = spawn(process.execPath, words, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
    // A pipe that no one reads would hold its program up.
    const output = new PassThrough({ highWaterMark: 2 ** 28 });
    for (const stream of [child.stdout, child.stderr]) stream.pipe(output, { end: false });
    return { output, ended: once(child, 'close').finally(() => output.end()) };
  });
  const outcomes = [];
  for (const { output, ended } of started) {
    for await (const chunk of output) process.stdout.write(chunk);
    const [status] = await ended;
    outcomes.push(status === 0);
  }
  return outcomes;
}

/** The script behind an installed package's command. Running it with Node needs no shell on any system. */
export function toolPath(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export function runTool([packageName, command], words, env) {
  run(process.execPath, [toolPath(packageName, command), ...words], { env: { ...process.env, ...env } });
}
