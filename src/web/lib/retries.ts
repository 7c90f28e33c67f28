import { newId } from './ids.ts';

/** A write that the server may have carried out, although its form or its button has not heard so. */
interface Sent {
  key: string;
  body: string | undefined;
  isUnanswered: boolean;
}

let running: Map<string, Sent> | undefined;

/**
 * The memory of one form or one button. Until `work` has succeeded, the writes that it makes again carry
 * the `Idempotency-Key` of their first try.
 */
export function createRetries() {
  const sent = new Map<string, Sent>();
  return async function attempt<T>(work: () => Promise<T>): Promise<T> {
    running = sent;
    try {
      const result = await work();
      sent.clear();
      return result;
    } finally {
      if (running === sent) running = undefined;
    }
  };
}

/**
 * A creation keeps its key even when it was reworded since: the server then says that the first one exists,
 * instead of making a second.
 */
export function keyFor(method: string, url: string, body: string | undefined) {
  const [memory, name] = [running, `${method} ${url}`];
  const earlier = memory?.get(name);
  const isRetry = earlier && (earlier.body === body || (method === 'POST' && earlier.isUnanswered));
  const write = isRetry ? earlier : { key: newId(), body, isUnanswered: true };
  memory?.set(name, write);
  return {
    key: write.key,
    /** A failure of the server, or of a proxy, says nothing of what was saved. */
    heard(status: number): void {
      if (status < 500) write.isUnanswered = false;
    },
  };
}
