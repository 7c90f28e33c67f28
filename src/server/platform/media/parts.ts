import type { Readable } from 'node:stream';
import { megabyte } from '../storage/uploads.ts';

/** A crash loses less than this of a request that is under way. */
const partBytes = 8 * megabyte;
/** A silence this long ends a part, so that a sender who lost the network resumes after what did arrive. */
const pause = 2000;
/** A silence this long ends the request. */
const patience = 60_000;

type Next = Buffer | 'end' | 'cut';

async function within(milliseconds: number, next: Promise<Next>): Promise<Next | 'silence'> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<'silence'>((resolve) => (timer = setTimeout(resolve, milliseconds, 'silence')));
  return Promise.race([next, silence]).finally(() => clearTimeout(timer));
}

/**
 * Hands a request's body to `keep` in parts, none empty, and only as fast as they are read.
 * Gives false when the body was cut or went silent; what came before that has been kept.
 */
export async function inParts(body: Readable, keep: (part: AsyncIterable<Buffer>) => Promise<void>) {
  const chunks: AsyncIterator<Buffer, undefined> = body.iterator({ destroyOnReturn: false });
  const read = (): Promise<Next> =>
    chunks.next().then(
      ({ value }) => value ?? 'end',
      () => 'cut',
    );
  let next = read();

  async function* part(): AsyncGenerator<Buffer> {
    for (let size = 0; size < partBytes;) {
      const chunk = await within(pause, next);
      if (typeof chunk === 'string') return;
      next = read();
      size += chunk.length;
      yield chunk;
    }
  }

  try {
    for (;;) {
      const first = await within(patience, next);
      if (typeof first === 'string') return first === 'end';
      await keep(part());
    }
  } finally {
    // Not awaited: it waits for a read that a silent sender may never answer.
    void chunks.return?.();
  }
}
