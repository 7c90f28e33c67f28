import { QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError, isUnanswered } from './api.ts';

export const meKey = ['GET /api/user/me', {}] as const;

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, query) {
      // The sign-in has ended. Asking who the user is makes the shell find out, and leave.
      if (error instanceof ApiError && error.status === 401 && query.queryKey[0] !== meKey[0]) {
        void queryClient.invalidateQueries({ queryKey: meKey });
      }
    },
  }),
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      networkMode: 'always',
      refetchOnReconnect: true,
      refetchOnWindowFocus: 'always',
      retry: (failures, error) => failures < 1 && isUnanswered(error),
    },
  },
});

/**
 * Call it after any write. One change shows on many screens (a planned day is also an amount), so
 * everything goes stale, and only what is on screen is fetched again.
 */
export function refresh(): Promise<void> {
  return queryClient.invalidateQueries();
}
