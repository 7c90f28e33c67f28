import { execFileSync } from 'node:child_process';

import { chownSync, existsSync, rmSync } from 'node:fs';

import { join } from 'node:path';
import { findPostgres } from '../../scripts/steps/find-programs.js';
import { freePort } from './command.ts';
import { temporaryFolder } from './data-folder.ts';

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** Starts a throwaway server on loopback. */
export async function startPostgres() {
  const folder = await temporaryFolder();
  const user = unprivileged();
  if (user.uid) chownSync(folder.path, user.uid, user.gid);
  const data = join(folder.path, 'cluster');
  const run = (program, ...words) =>
    execFileSync(join(findPostgres(), program), ['-D', data, ...words], {
      ...user,
      cwd: folder.path,
      stdio: 'pipe',
    });

  const port = await freePort();
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  // An unlikely zone and date style, to show that no result depends on the server's.
  const options = `-p ${port} -h 127.0.0.1 -k '' -F -c timezone=Pacific/Auckland -c datestyle=SQL,DMY`;
  const start = () =>
    run('pg_ctl', 'start', '--wait', '--log', join(folder.path, 'log'), '--options', options);
  start();

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop: () => run('pg_ctl', 'stop', '--mode=fast'),
    remove() {
      if (existsSync(join(data, 'postmaster.pid'))) run('pg_ctl', 'stop', '--mode=immediate');
      rmSync(folder.path, { recursive: true, force: true });
    },
  };
}

export default async function setup(project) {
  const { url, remove } = await startPostgres();
  project.provide('postgresUrl', url);
  // Vitest tears this down before it ends its workers, whose servers cannot stop cleanly without a database.
  process.once('exit', remove);
}
