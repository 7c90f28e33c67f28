import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/steps/run.js';
import { briefFlags, nodeFlags } from './node-flags.js';

const built = join(root, 'bin', 'frimousse.js');

/** The journeys' server lives longer than a test's. The benchmark measures the command as users run it. */
const flags = process.env.VITEST ? briefFlags : process.env.TEST_WORKER_INDEX ? nodeFlags : [];

/** Runs the built `frimousse` command with these settings only, away from any `.env`. */
export function frimousse(words, settings, cwd = tmpdir(), command = built) {
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    GEOCODER_URL: 'off',
    PUSH_HOSTS: '127.0.0.1',
    SUBSCRIPTIONS: 'off',
    REGISTRATION: 'open',
    TRUST_PROXY: 'loopback',
    ...settings,
  };
  const child = spawn(process.execPath, [...flags, command, ...words], { env, cwd });
  const run = { child, stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (run.stdout += chunk));
  child.stderr.on('data', (chunk) => (run.stderr += chunk));
  run.ended = once(child, 'close').then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr }));
  return run;
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A server that sends mail or takes payments must be told its address. */
async function withAddress(settings) {
  if (!settings.SMTP_URL && !settings.STRIPE_SECRET_KEY) return settings;
  const PORT = settings.PORT ?? (await freePort());
  return { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}`, ...settings };
}

export async function serve(settings, command) {
  const run = frimousse(['serve'], await withAddress(settings), undefined, command);
  const url = await new Promise((resolve, reject) => {
    run.child.stdout.on('data', function watch() {
      const [, address] = /ready at (\S+)\n/.exec(run.stdout) ?? [];
      if (!address) return;
      run.child.stdout.off('data', watch);
      resolve(address);
    });
    void run.ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return {
    url,
    pid: run.child.pid,
    stop(signal = 'SIGTERM') {
      run.child.kill(signal);
      return run.ended;
    },
  };
}
