import { newId } from './ids.ts';

/** A write that the server may have carried out, although its form or its button has not heard so. */
interface Sent {
  key: string;
  body: string | undefined;
  isUnanswered: boolean;
}

let running: Map<string, Sent> | undefined;

/** The writes that got no answer, whichever form sent them: it may be closed, and opened again for the same thing. */
const unanswered = new Map<string, Sent & { until: number }>();
const remembered = 10 * 60_000;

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
 * A form's write keeps its key even when it was reworded since: the server then says that the first one was
 * saved, instead of making a second.
 */
export function keyFor(method: string, url: string, body: string | undefined) {
  const memory = running;
  const name = `${method} ${url}`;
  const earlier = memory?.get(name);
  const lost = unanswered.get(name);
  const isRetry = earlier && (earlier.body === body || earlier.isUnanswered);
  const isRepeat = lost && lost.body === body && Date.now() < lost.until;
  const write = isRetry ? earlier : { key: isRepeat ? lost.key : newId(), body, isUnanswered: true };
  memory?.set(name, write);
  return {
    key: write.key,
    /** With 0, nothing answered. A failure of the server, or of a proxy, says nothing of what was saved either. */
    heard(status: number): void {
      if (status === 0 || status >= 500) unanswered.set(name, { ...write, until: Date.now() + remembered });
      else {
        write.isUnanswered = false;
        unanswered.delete(name);
      }
    },
  };
}
