import { useOutbox } from '#web/lib/outbox.ts';
import { useNaming } from './wording.ts';
import { useMe } from '#web/lib/session.ts';
import { useEffect } from 'react';
import { isUnanswered } from '#web/lib/api.ts';
import { follows, refreshLive } from '#web/lib/live.ts';
import { api } from './api.ts';
import { SentBubble, WaitingBubble } from './bubbles.tsx';
import { Readers, UsualReaders } from './readers.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { ErrorState, Skeleton } from '#web/ui/states.tsx';
import type { Conversation } from '#contract/features/care/conversations/endpoints.ts';
import { Composer } from './composer.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { ArrowLeft } from 'lucide-react';
import { useText } from './messages/index.ts';
import { useInfiniteQuery } from '@tanstack/react-query';

/** Says that the messages on screen were read, once the tab is in view. */
function useReadMark(id: string, rank: number | undefined): void {
  useEffect(() => {
    if (rank === undefined) return undefined;
    function mark(): void {
      if (document.hidden) return;
      api.call('POST /api/conversations/{id}/read', { id, rank }).then(
        () => refreshLive([{ topic: 'messages' }]),
        () => {},
      );
    }
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [id, rank]);
}

interface ThreadProps {
  id: string;
  /** Left out while the list loads. */
  conversation?: Conversation;
  search: string;
  onShowAll: () => void;
  onBack: () => void;
}

export function Thread({ id, conversation, search, onShowAll, onBack }: ThreadProps) {
  const text = useText();
  const nameOf = useNaming();
  const me = useMe();
  const { parcels, isStalled } = useOutbox('message');
  const query = useInfiniteQuery({
    queryKey: ['GET /api/conversations/{id}/messages', { id, search }],
    queryFn: ({ pageParam }) =>
      api.call('GET /api/conversations/{id}/messages', { id, search, cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    meta: follows('messages', 'children'),
    staleTime: 0,
  });
  // Someone who has lost their place must not keep what was on screen. Without a network, it stays.
  const pages = query.error && !isUnanswered(query.error) ? [] : (query.data?.pages ?? []);
  const [latest] = pages;
  const messages = pages.toReversed().flatMap((page) => page.messages);
  const hasUnread = latest?.messages.some(
    ({ rank, authorId }) => rank > latest.readRank && authorId !== me.id,
  );
  useReadMark(id, hasUnread && !search ? messages.at(-1)?.rank : undefined);
  const waiting = parcels.filter(
    ({ payload }) =>
      'id' in payload && payload.id === id && messages.every((it) => it.id !== payload.messageId),
  );
  const { title = text.choose, subtitle = '' } = conversation ? nameOf(conversation) : {};

  return (
    <section
      aria-label={title}
      className="card flex h-[calc(100dvh-14.5rem)] min-h-96 min-w-0 flex-col overflow-hidden max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0"
    >
      <header className="flex min-h-14 items-center gap-1 border-b px-2 lg:px-4">
        <IconButton icon={ArrowLeft} label={text.back} className="lg:hidden" onClick={onBack} />
        {conversation && (
          <div className="min-w-0 leading-tight">
            <h2 className="truncate font-bold">{title}</h2>
            <p className="truncate text-sm text-quiet">{subtitle}</p>
          </div>
        )}
      </header>
      {search && (
        <Notice action={<Button onClick={onShowAll}>{text.showAll}</Button>}>{text.filtered}</Notice>
      )}
      {/* Reversed, so that it opens at its end and stays there as messages come. */}

      <div
        role="log"
        aria-label={title}

        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        tabIndex={0}
        className="flex grow flex-col-reverse overflow-y-auto p-4 -outline-offset-2"
      >
        <div className="flex flex-col gap-3">
          {query.hasNextPage && latest && (
            <Button
              variant="quiet"
              busy={query.isFetchingNextPage}
              onClick={() => void query.fetchNextPage()}
            >
              {text.earlier}
            </Button>
          )}
          {!latest &&
            (query.error ? (
              <ErrorState error={query.error} onRetry={() => void query.refetch()} />
            ) : (
              <Skeleton className="h-16" count={3} />
            ))}
          <ol className="flex flex-col gap-3">
            {messages.map((message) => (
              <SentBubble key={message.id} conversationId={id} message={message} />
            ))}
            {waiting.map((parcel) => (
              <WaitingBubble key={parcel.key} parcel={parcel} isStalled={isStalled} />
            ))}
          </ol>
        </div>
      </div>
      {(latest ?? (conversation && isUnanswered(query.failureReason))) && (
        <div className="flex flex-col gap-2 border-t p-3">
          {latest ? (
            <Readers {...latest} />
          ) : (
            conversation && <UsualReaders audience={conversation.audience} />
          )}
          {latest?.canWrite !== false && <Composer id={id} />}
        </div>
      )}
    </section>
  );
}
