import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLanguage } from '#web/lib/language.ts';
import { queryClient } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { api } from './api.ts';
import { showUnread, useUnreadCount } from './unread.ts';

/** Nothing else depends on notifications, so a change refetches them alone. */
export function reload(): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => String(queryKey[0]).startsWith('GET /api/notifications'),
  });
}

/** The page's data. Opening it marks everything as read, and `fresh` remembers what that was. */
export function useInbox(page: number) {
  const me = useMe();
  const language = useLanguage();
  const badge = useUnreadCount();
  const [fresh, setFresh] = useState<ReadonlySet<string>>(new Set());
  const hasOpened = useRef(false);

  // Not kept between visits: an old answer would mark the wrong things as new.
  const { queryKey, queryFn } = api.query('GET /api/notifications', { page });
  const list = useQuery({
    queryKey: [...queryKey, language],
    queryFn,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  const stats = useQuery({ ...api.query('GET /api/notifications/stats'), gcTime: 0 });

  const unread = stats.data?.unread;
  const isListed = list.isSuccess;

  const readAll = useCallback(
    () =>
      api.call('PUT /api/notifications/mark-all-read').then(({ ids }) => {
        setFresh((before) => new Set([...before, ...ids]));
        return reload();
      }),
    [],
  );

  useEffect(() => {
    // Only what could be shown counts as seen. If marking fails, the button for it is still there.
    if (hasOpened.current || !isListed || unread === undefined) return;
    hasOpened.current = true;
    if (unread > 0) readAll().catch(() => {});
  }, [isListed, unread, readAll]);

  useEffect(() => {
    if (unread !== undefined) showUnread({ accountId: me.id, unread });
  }, [me.id, unread]);

  // The badge is the first to hear of a new notification, or of a change made in another tab.
  const catchUpWith = useEffectEvent((count: number) => {
    if (unread !== undefined && count !== unread) void reload();
  });
  useEffect(() => catchUpWith(badge), [badge]);

  return { list, stats, fresh, readAll };
}
