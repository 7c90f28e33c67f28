import { useMutation, useQuery } from '@tanstack/react-query';
import { Heart } from 'lucide-react';
import { useState } from 'react';
import type { Post } from '#contract/features/care/feed/endpoints.ts';
import { useLongPress } from '#web/lib/use-long-press.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { classes } from '#web/ui/classes.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toastError } from '#web/ui/toasts.tsx';
import { api, patchPost } from '../api.ts';
import { useText } from '../messages/index.ts';

const holdMilliseconds = 600;

export const reactionLook =
  'inline-flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-xl px-2 text-[15px] font-semibold text-quiet select-none hover:bg-ink/5';

function LikersDialog({ post, onClose }: { post: Post; onClose: () => void }) {
  const { likes } = useText();
  const likers = api.query('GET /api/feed/{id}/likes', { id: post.id });
  // The count is in the key, so that a like still on its way is listed when it arrives.
  const query = useQuery({ ...likers, queryKey: [...likers.queryKey, post.likes], gcTime: 0 });
  return (
    <Dialog title={likes.title} width="narrow" onClose={onClose}>
      <Loaded query={query} skeleton={<Skeleton className="h-10" count={Math.min(post.likes, 5) || 1} />}>
        {({ users }) =>
          users.length === 0 ? (
            <EmptyState icon={Heart} title={likes.empty} />
          ) : (
            <ul className="flex flex-col gap-4">
              {users.map(({ id, name }) => (
                <li key={id} className="flex items-center gap-3 font-semibold">
                  <Avatar id={id} name={name} />
                  <span className="min-w-0">{name}</span>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Dialog>
  );
}

export function Likes({ post }: { post: Post }) {
  const { likes } = useText();
  const [isListing, setListing] = useState(false);
  const { id } = post;
  const like = useMutation({
    // Quick presses are sent in turn, so the last one wins.
    scope: { id },
    networkMode: 'always',
    mutationFn: (liked: boolean) => api.call('POST /api/feed/{id}/like', { id, liked }),
    onSuccess: (answer) => patchPost(id, answer),
    onError: toastError,
  });
  const liked = like.isPending ? like.variables : post.liked;
  const count = post.likes + Number(liked) - Number(post.liked);
  const press = useLongPress(holdMilliseconds, {
    onPress: () => like.mutate(!liked),
    onHold: () => setListing(true),
  });

  return (
    <>
      <button
        type="button"
        aria-label={likes.like}
        aria-pressed={liked}
        className={reactionLook}
        {...press.handlers}
      >
        <Heart
          aria-hidden
          className={classes(
            'size-[22px] transition duration-200',
            liked && 'scale-110 fill-accent text-accent',
          )}
        />
      </button>
      {count > 0 && (
        <button
          type="button"
          aria-haspopup="dialog"
          title={likes.title}
          className={classes(reactionLook, '-ml-1 px-1')}
          onClick={() => setListing(true)}
        >
          {likes.count(count)}
        </button>
      )}
      {isListing && <LikersDialog post={post} onClose={() => setListing(press.isHolding())} />}
    </>
  );
}
