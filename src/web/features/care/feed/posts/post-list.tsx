import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Images, SearchX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ApiError, messageOf } from '#web/lib/api.ts';
import { useInView } from '#web/lib/use-in-view.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { postQuery, postsQuery } from '../api.ts';
import { useText } from '../messages/index.ts';
import { PostCard } from './post-card.tsx';

const isUnknown = (error: unknown) => error instanceof ApiError && [400, 404].includes(error.status);

function SeeAll() {
  return <ButtonLink to="/feed">{useText().list.seeAll}</ButtonLink>;
}

/** `album` goes above the posts once they are known to hold a picture. */
export function PostList({ childId, album }: { childId: string; album?: ReactNode }) {
  const { list } = useText();
  const query = useInfiniteQuery(postsQuery(childId));
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const [isNearEnd, watch] = useInView();

  useEffect(() => {
    if (isNearEnd && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [isNearEnd, hasNextPage, isFetching, isError, fetchNextPage]);

  const empty = childId ? (
    <EmptyState icon={Images} title={list.noneOfChild} text={list.noneOfChildText} action={<SeeAll />} />
  ) : (
    <EmptyState icon={Images} title={list.empty} text={list.emptyText} />
  );
  if (childId && isUnknown(query.error)) return empty;

  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96" count={2} />}>
      {({ pages }) => {
        const posts = pages.flatMap((page) => page.posts);
        if (posts.length === 0) return empty;
        return (
          <>
            {posts.some(({ medias }) => medias.length > 0) && album}
            {posts.map((post) => (
              <PostCard key={post.id} post={post} />
            ))}
            {query.isFetchNextPageError && <Notice tone="bad">{messageOf(query.error)}</Notice>}
            {hasNextPage ? (
              <Button ref={watch} busy={query.isFetchingNextPage} onClick={() => void fetchNextPage()}>
                {list.older}
              </Button>
            ) : (
              <p className="py-4 text-center text-sm text-quiet">{list.end}</p>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** The post that a notification leads to. */
export function SinglePost({ id }: { id: string }) {
  const { list } = useText();
  const navigate = useNavigate();
  const query = useQuery({ ...postQuery(id), staleTime: 0 });
  if (isUnknown(query.error))
    return <EmptyState icon={SearchX} title={list.gone} text={list.goneText} action={<SeeAll />} />;
  return (
    <>
      <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
        {(post) => <PostCard post={post} onDeleted={() => void navigate('/feed', { replace: true })} />}
      </Loaded>
      <SeeAll />
    </>
  );
}
