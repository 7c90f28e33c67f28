import { newId } from '#web/lib/ids.ts';

const unanswered = new Map<string, string>();

/**
 * Gives `send` the same id for the same `content` until it succeeds. When only the answer was lost,
 * the server then knows the second try for a repeat.
 */
export async function sendOnce(content: unknown[], send: (id: string) => Promise<unknown>): Promise<void> {
  const key = JSON.stringify(content);
  const id = unanswered.get(key) ?? newId();
  unanswered.set(key, id);
  await send(id);
  unanswered.delete(key);
}
