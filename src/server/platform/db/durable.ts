import { closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite, type Extension } from '@electric-sql/pglite';

/* PGlite never asks the disk to flush: it starts with `-F`, and its file system has no `fsync`. */

interface NodeFs {
  realPath: (node: unknown) => string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

function syncPath(path: string): void {
  // Windows cannot open a folder, and needs no flush of one.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function addSync({ NODEFS }: { NODEFS: NodeFs }): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fsyncSync(nfd);
    return 0;
  };
}

export const syncing: Extension = {
  name: 'syncing',
  setup: async (_, emscriptenOpts: { preRun?: unknown[] }) => ({
    emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addSync] },
  }),
};

/** The default method, `fdatasync`, does not reach that file system. */
export const syncedStart = [
  ...PGlite.defaultStartParams.filter((word) => word !== '-F'),
  '-c',
  'wal_sync_method=fsync',
];

export function syncTree(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  syncPath(folder);
}

export const syncParentOf = (path: string) => syncPath(dirname(path));
