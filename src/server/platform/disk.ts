import { statfsSync } from 'node:fs';
import type { Config } from './config/config.ts';
import { refusal } from './refusal.ts';

type Disk = Pick<Config, 'DATA_DIR' | 'MIN_FREE_MB'>;

/** How many bytes may still be written in a folder before only `megabytes` are left. */
export function roomIn(folder: string, megabytes: number): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize - megabytes * 2 ** 20;
}

export const diskFull = () =>
  refusal(503, 'disk_full', {
    fr: "Le disque du serveur est presque plein : rien ne peut être enregistré pour le moment. Prévenez la personne qui l'administre.",
    en: 'The server’s disk is almost full, so nothing can be saved for now. Tell whoever runs it.',
    retryAfterSeconds: 60,
  });

export function requireRoom({ DATA_DIR, MIN_FREE_MB }: Disk, bytes = 0): void {
  if (roomIn(DATA_DIR, MIN_FREE_MB) < bytes) throw diskFull();
}

/**
 * Whether the disk is so full that the embedded database must write nothing: it hangs when it cannot make a 16 MB
 * log segment. Until then, sign-ins, deletions and jobs go on even when other writes are refused.
 */
export function isExhausted({ DATA_DIR, MIN_FREE_MB }: Disk): boolean {
  return roomIn(DATA_DIR, Math.max(40, MIN_FREE_MB / 5)) < 0;
}

/** Passes content on for as long as there is room for it. */
export async function* whileRoom<Chunk extends Uint8Array>(
  disk: Disk,
  content: AsyncIterable<Chunk>,
): AsyncGenerator<Chunk> {
  for await (const chunk of content) {
    requireRoom(disk, chunk.length);
    yield chunk;
  }
}
