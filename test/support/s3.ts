import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findRclone } from '../../scripts/steps/find-programs.js';
import { temporaryFolder } from './data-folder.ts';

const keyId = 'test-key';
const secret = 'test-secret';

/** A real S3 server on loopback, which checks signatures, for this test. Its one bucket is a folder. */
export async function startS3() {
  const { path, remove } = await temporaryFolder();
  const bucketFolder = join(path, 'creche');
  await mkdir(bucketFolder);
  const words = ['serve', 's3', path, '--addr=127.0.0.1:0', `--auth-key=${keyId},${secret}`, '--config='];
  const server = spawn(findRclone(), words, { env: { HOME: path }, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(server, 'close');
  const stop = () => (server.kill('SIGKILL'), ended);
  onTestFinished(() => stop().then(remove));

  const S3_ENDPOINT = await new Promise((resolve, reject) => {
    let output = '';
    server.stderr.on('data', (chunk) => {
      const [, address] = /(http:\/\/127\.0\.0\.1:\d+)\//.exec((output += chunk)) ?? [];
      if (address) resolve(address);
    });
    ended.then(() => reject(new Error(`rclone did not start: ${output}`)), reject);
  });
  const settings = {
    S3_ENDPOINT,
    S3_BUCKET: 'creche',
    S3_ACCESS_KEY_ID: keyId,
    S3_SECRET_ACCESS_KEY: secret,
  };
  return { settings, bucketFolder, stop };
}
