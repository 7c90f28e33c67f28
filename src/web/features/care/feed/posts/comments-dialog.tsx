import { useQuery } from '@tanstack/react-query';
import { MessageCircle, SendHorizontal } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Post } from '#contract/features/care/feed/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { messageOf } from '#web/lib/api.ts';
import { createRetries } from '#web/lib/retries.ts';
import { reveal } from '#web/lib/reveal.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { TextArea } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api, patchPost } from '../api.ts';
import { MessageDialog } from '../composer/failures.tsx';
import { useText } from '../messages/index.ts';
import { CommentItem } from './comment-item.tsx';

const previewed = 2;

/** A post's comments. Reading them also brings its card up to date. */
function useComments(id: string) {
  const all = api.query('GET /api/feed/{id}/comments', { id });
  return useQuery({
    queryKey: all.queryKey,
    staleTime: 0,
    async queryFn(context) {
      const { comments } = await all.queryFn(context);
      patchPost(id, { commentsCount: comments.length, comments: comments.slice(-previewed) });
      return comments;
    },
  });
}

interface CommentsDialogProps {
  post: Post;
  /** The unsent comment. The card keeps it, so that closing the dialog loses nothing. */
  typed: string;
  onType: (typed: string) => void;
  onClose: () => void;
}

export function CommentsDialog({ post, typed, onType, onClose }: CommentsDialogProps) {
  const { comments, failures } = useText();

  const query = useComments(post.id);
  const [attempt] = useState(createRetries);
  const list = useRef<HTMLUListElement>(null);
  const [failure, setFailure] = useState<string>();

  async function send(): Promise<void> {
    if (!typed.trim()) return;
    await attempt(() => api.call('POST /api/feed/{id}/comment', { id: post.id, text: typed }));
    onType('');
    await query.refetch();
    requestAnimationFrame(() => reveal(list.current?.lastElementChild));
  }
  const form = useForm({
    refreshes: false,
    initial: {},
    submit: () => send().catch((error) => setFailure(messageOf(error))),
  });

  const footer = (
    <form id={form.id} onSubmit={form.onSubmit} className="flex w-full items-end gap-2">
      <TextArea
        label={comments.label}
        hideLabel
        placeholder={comments.placeholder}
        rows={1}
        maxLength={limits.commentLength}
        readOnly={form.busy}
        value={typed}
        onChange={onType}
        className="grow [&_textarea]:field-sizing-content [&_textarea]:max-h-36 [&_textarea]:resize-none"
      />
      <SubmitButton form={form} icon={SendHorizontal}>
        <span className="max-sm:sr-only">{comments.send}</span>
      </SubmitButton>
    </form>
  );

  return (
    <Dialog
      title={comments.title}
      subtitle={comments.count(post.commentsCount)}
      footer={footer}
      onClose={onClose}
    >
      <Loaded
        query={query}
        skeleton={<Skeleton className="h-16" count={Math.min(post.commentsCount, 4) || 1} />}
      >
        {(all) =>
          all.length === 0 ? (
            <EmptyState icon={MessageCircle} title={comments.empty} />
          ) : (
            <ul ref={list} className="flex flex-col gap-3">
              {all.map((comment) => (
                <CommentItem
                  key={comment.id}
                  postId={post.id}
                  comment={comment}
                  onChanged={() => query.refetch()}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      {failure && (
        <MessageDialog title={failures.comment} onClose={() => setFailure(undefined)}>
          <p>{failure}</p>
        </MessageDialog>
      )}
    </Dialog>
  );
}
