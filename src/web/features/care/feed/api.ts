import { infiniteQueryOptions, type InfiniteData } from '@tanstack/react-query';
import type { Answer } from '#contract/endpoint.ts';
import type * as feed from '#contract/features/care/feed/endpoints.ts';
import type * as uploads from '#contract/features/care/feed/upload-endpoints.ts';
import { client } from '#web/lib/api.ts';
import { follows } from '#web/lib/live.ts';
import { queryClient } from '#web/lib/queries.ts';

export const api = client<typeof feed & typeof uploads>();

export type TaggableChild = Answer<typeof feed.listTaggableChildren>[number];

/** A consent may be given at the door, while the post is being written. */
export const childrenQuery = {
  ...api.query('GET /api/feed/children'),
  staleTime: 0,
  meta: follows('children'),
};

export const postQuery = (id: string) => api.query('GET /api/feed/{id}', { id });

export function postsQuery(childId: string) {
  return infiniteQueryOptions({
    queryKey: ['GET /api/feed', { childId }],
    queryFn: ({ pageParam }) =>
      api.call('GET /api/feed', { childId: childId || undefined, cursor: pageParam || undefined }),
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
  });
}

/** Changes a post wherever it is shown. A like or a comment is not worth fetching every page again. */
export function patchPost(id: string, changes: Partial<feed.Post>): void {
  const patch = (post: feed.Post) => (post.id === id ? { ...post, ...changes } : post);
  queryClient.setQueryData<feed.Post>(postQuery(id).queryKey, (post) => post && patch(post));
  queryClient.setQueriesData<InfiniteData<Answer<typeof feed.listPosts>>>(
    { queryKey: ['GET /api/feed'] },
    (data) =>
      data && { ...data, pages: data.pages.map((page) => ({ ...page, posts: page.posts.map(patch) })) },
  );
}
