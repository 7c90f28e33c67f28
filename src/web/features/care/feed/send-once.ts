import { alreadySaved, ApiError } from '#web/lib/api.ts';
import { newId } from '#web/lib/ids.ts';
import { api } from './api.ts';

const unanswered = new Map<string, { postId: string; content: string }>();

const exists = (id: string) =>
  api.call('GET /api/feed/{id}', { id }).then(
    () => true,
    (error: unknown) => (error instanceof ApiError && error.status === 404 ? false : Promise.reject(error)),
  );

/**
 * Gives `send` the same id for an author's post until it succeeds. An `Idempotency-Key` would not do: the files
 * of a second try are uploaded again, under other paths.
 */
export async function sendOnce(
  authorId: string,
  draft: unknown[],
  send: (postId: string) => Promise<unknown>,
) {
  const content = JSON.stringify(draft);
  const earlier = unanswered.get(authorId);
  if (earlier && earlier.content !== content && (await exists(earlier.postId))) {
    unanswered.delete(authorId);
    throw alreadySaved();
  }
  const postId = earlier?.postId ?? newId();
  unanswered.set(authorId, { postId, content });
  await send(postId);
  unanswered.delete(authorId);
}
