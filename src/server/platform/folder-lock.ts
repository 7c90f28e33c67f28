import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/*
 * The lock on a data folder is a listening socket inside it. The system closes it however the
 * process ends, so a crash leaves nothing to clear, and no process id is trusted. Each contender
 * listens on a socket of its own, then looks for another that answers: of two that start together,
 * at least one sees the other. The same socket, which only the folder's owner can open, carries
 * commands to the process that holds the lock.
 */

export interface FolderLock {
  onConnection(handle: (socket: Socket) => void): void;
  release(): Promise<void>;
}

async function reach(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    // A reset is a contender that stood back while it was being asked.
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ECONNREFUSED', 'ECONNRESET', 'ENOENT'].includes(code)) return undefined;
    throw error;
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.on('error', () => {})).listen(path);
  await once(server, 'listening');
  return server;
}

/** A socket's address holds about 100 bytes, so a deep folder is reached through a passing link. */
async function inSocketFolder<T>(dataFolder: string, act: (folder: string) => Promise<T>): Promise<T> {
  const folder = join(dataFolder, 'run');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  if (Buffer.byteLength(folder) < 80) return act(folder);

  const shortcut = await mkdtemp(join(tmpdir(), 'fr-'));
  try {
    await symlink(folder, join(shortcut, 'run'));
    return await act(join(shortcut, 'run'));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}

async function reachOther(folder: string, own?: string): Promise<Socket | undefined> {
  for (const name of await readdir(folder)) {
    const socket = name === own ? undefined : await reach(join(folder, name));
    if (socket) return socket;
  }
  return undefined;
}

/** Windows has named pipes instead, and lets only one process listen on a name. */
async function pipeName(dataFolder: string): Promise<string> {
  await mkdir(dataFolder, { recursive: true });
  const digest = createHash('sha256').update(await realpath(dataFolder));
  return String.raw`\\.\pipe\frimousse-` + digest.digest('hex');
}

async function tryLock(dataFolder: string, own: string): Promise<Server | undefined> {
  if (process.platform === 'win32') return listen(await pipeName(dataFolder)).catch(() => undefined);
  return inSocketFolder(dataFolder, async (folder) => {
    const server = await listen(join(folder, own));
    const other = await reachOther(folder, own);
    if (other) {
      other.destroy();
      server.close();
      return undefined;
    }
    for (const name of await readdir(folder)) if (name !== own) await rm(join(folder, name), { force: true });
    return server;
  });
}

/** Resolves to nothing when another process holds the folder. */
export async function lockFolder(dataFolder: string): Promise<FolderLock | undefined> {
  for (let attempt = 0; attempt < 3; attempt++) {
    const own = `${randomBytes(6).toString('hex')}.sock`;
    const server = await tryLock(dataFolder, own);
    if (server) {
      const early: Socket[] = [];
      let deliver = (socket: Socket): unknown => early.push(socket);
      server.on('connection', (socket) => deliver(socket));
      return {
        onConnection(handle) {
          deliver = handle;
          for (const socket of early.splice(0)) handle(socket);
        },
        async release() {
          for (const socket of early) socket.destroy();
          server.close();
          await rm(join(dataFolder, 'run', own), { force: true });
        },
      };
    }
    await pause(randomInt(20, 150)); // Two that started together may both have stood back.
  }
  return undefined;
}

export async function connectToHolder(dataFolder: string): Promise<Socket | undefined> {
  if (process.platform === 'win32') return reach(await pipeName(dataFolder));
  return inSocketFolder(dataFolder, (folder) => reachOther(folder));
}
