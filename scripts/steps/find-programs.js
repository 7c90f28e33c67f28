import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from './run.js';

const onPath = (process.env.PATH ?? '').split(delimiter);

export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
  return [
    ...names.flatMap((name) => onPath.map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
  ].find(existsSync);
}

/** Chromium without its windows and toolbars, which does less work for the same pages. */
export function findHeadlessShell() {
  if (process.env.CHROMIUM_PATH) return undefined;
  return onPath.map((folder) => join(folder, 'chromium-headless-shell')).find(existsSync);
}

/** The folder that holds PostgreSQL's server programs. Debian keeps them off the PATH. */
export function findPostgres() {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).filter((version) => Number(version) >= 15) : [];
  return [...versions.map((version) => join(debian, version, 'bin')), ...onPath].find((folder) =>
    ['initdb', 'postgres', 'pg_ctl'].every((name) => existsSync(join(folder, name))),
  );
}

const servesS3 = (program) =>
  existsSync(program) && String(spawnSync(program, ['serve', 's3', '--help']).stdout).includes('--auth-key');

let rclone;

/** The tests' S3 server. `.ci/run` puts one in `.cache`, because Debian 12's is too old to serve S3. */
export function findRclone() {
  const folders = [join(root, '.cache', 'rclone', 'bin'), ...onPath];
  rclone ??=
    process.env.RCLONE_PATH || (folders.map((folder) => join(folder, 'rclone')).find(servesS3) ?? '');
  return rclone;
}
