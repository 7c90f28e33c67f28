import type { Post } from '#contract/features/care/feed/endpoints.ts';
import { ApiError, messageOf } from '#web/lib/api.ts';
import { isSame, merge } from '#web/lib/merge.ts';
import { api } from '../api.ts';
import type { useText } from '../messages/index.ts';
import type { Draft } from './draft.ts';

export interface PostChanges {
  text: string;
  removedIds: string[];
}

/** Says which step failed, before the cause. */
function explain(step: string) {
  return (error: unknown): never => {
    const code = error instanceof ApiError ? error.answer.code : 'server_error';
    throw new ApiError(0, { code, error: `${step} ${messageOf(error)}` });
  };
}

/**
 * Uploads first, so that a poor network leaves the post as it was. The steps then come in an order
 * that never leaves it empty, nor over its limits.
 */
export async function savePost(
  post: Post,
  changes: PostChanges & { /** The tags when the form opened. */ openedWith: string[] },
  draft: Draft,
  words: ReturnType<typeof useText>,
) {
  const { id } = post;
  const { failures } = words;
  const sent = await draft.sendAll();
  if (!sent) throw new ApiError(0, { code: 'upload_incomplete', error: words.files.incomplete });

  const text = changes.text.trim();
  const unwanted = post.medias.filter((media) => changes.removedIds.includes(media.id));

  async function saveText(): Promise<void> {
    if (text !== post.text)
      await api
        .call('PATCH /api/feed/{id}', { id, text, was: { text: post.text } })
        .catch(explain(failures.edit));
  }
  async function removeUnwanted(spared = 0): Promise<void> {
    for (const { id: mediaId } of unwanted.splice(spared))
      await api
        .call('DELETE /api/feed/{id}/media/{mediaId}', { id, mediaId })
        .catch(explain(failures.removeMedia));
  }

  const { taggedChildIds: ticked, noChild } = draft.read();
  const { merged: taggedChildIds } = merge(changes.openedWith, ticked, post.taggedChildIds);
  const isRetagged = !isSame(taggedChildIds.toSorted(), post.taggedChildIds.toSorted());

  if (text) await saveText();
  await removeUnwanted(!text && unwanted.length === post.medias.length ? 1 : 0);
  if (isRetagged) {
    const was = { taggedChildIds: post.taggedChildIds };
    await api
      .call('PATCH /api/feed/{id}', { id, taggedChildIds, noChild, was })
      .catch(explain(failures.edit));
  }
  for (const { attachment, storagePath } of sent) {
    await api
      .call('POST /api/uploads/supabase/finalize', { postId: id, storagePath, taggedChildIds, noChild })
      .catch(explain(failures.upload));
    draft.release(attachment);
    await removeUnwanted();
  }
  if (!text) await saveText();
}
