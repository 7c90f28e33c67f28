import { spawn } from 'node:child_process';
import { install } from './steps/install.js';
import { root, toolPath } from './steps/run.js';

await install();

// Vite serves the pages with hot reload, and passes /api to a server that restarts on each change.
const port = Number(process.env.PORT ?? 3000);
const apiPort = String(port + 1);
const env = {
  ...process.env,
  PORT: apiPort,
  PUBLIC_URL: `http://127.0.0.1:${port}`,
  DEMO: process.env.DEMO ?? 'on',
};
const options = { cwd: root, stdio: ['ignore', 'inherit', 'inherit'], env };

const children = [
  [toolPath('tsx'), 'watch', '--clear-screen=false', 'src/server/cli.ts', 'serve'],
  [toolPath('vite'), '--port', String(port), '--clearScreen', 'false'],
].map((words) => spawn(process.execPath, words, options));

function stopAll() {
  for (const child of children) child.kill();
}

for (const child of children) child.on('exit', stopAll);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
