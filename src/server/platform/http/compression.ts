import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Below this, an answer leaves in a few packets anyway. */
const shortestCompressed = 4_000;
const compress = promisify(gzip);

export function takesGzip({ headers }: FastifyRequest): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(headers['accept-encoding'] ?? '');
}

/** A list repeats itself, so even the quickest level leaves little of it. */
export async function compressed(reply: FastifyReply, json: string): Promise<string | Buffer> {
  if (json.length < shortestCompressed) return json;
  reply.header('vary', 'accept-encoding');
  if (!takesGzip(reply.request)) return json;
  const bytes = await compress(json, { level: constants.Z_BEST_SPEED });
  reply.header('content-encoding', 'gzip');
  return bytes;
}
