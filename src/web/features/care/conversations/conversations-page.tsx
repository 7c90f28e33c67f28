import { useState } from 'react';
import { useSettled } from '#web/lib/use-settled.ts';
import { useOutbox } from '#web/lib/outbox.ts';
import { useLocation, useNavigate } from 'react-router';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { messagesPath } from '#contract/features/identity/notifications/rules.ts';
import { isUnanswered } from '#web/lib/api.ts';
import { follows } from '#web/lib/live.ts';
import { conversationPath } from '#contract/features/care/conversations/rules.ts';
import { classes } from '#web/ui/classes.ts';
import { api } from './api.ts';
import { WaitingBubble } from './bubbles.tsx';
import { Thread } from './thread.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { Page } from '#web/ui/page.tsx';
import { NewDialog, type Opening } from './new-dialog.tsx';
import { MessagesSquare, SquarePen } from 'lucide-react';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { ErrorState, Loaded } from '#web/ui/states.tsx';
import { CorrespondenceTabs } from '#web/features/care/shared/correspondence/tabs.tsx';
import { ConversationList } from './conversation-list.tsx';
import { Button } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

export default function ConversationsPage() {
  const text = useText();
  const navigate = useNavigate();
  const [openId, open] = useAddressValue('with');
  const [typed, setTyped] = useAddressValue('search', { replace: true });
  const search = useSettled(typed.trim());
  const [opening, setOpening] = useState(useLocation().state as Opening | null);
  const query = useQuery({
    ...api.query('GET /api/conversations', { search }),
    meta: follows('messages', 'children'),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  // Read ahead, so that a first message can be written once the network has gone.
  const known = useQuery({
    ...api.query('GET /api/conversations/correspondents'),
    meta: follows('children'),
  });
  const { parcels, isStalled } = useOutbox('message');
  const conversations = query.error && !isUnanswered(query.error) ? undefined : query.data;
  const isListed = (id: string) => id === openId || conversations?.some((it) => it.id === id);
  const unplaced = parcels.filter(
    ({ payload, savedAt, refusal }) =>
      !savedAt && (!('id' in payload) || (payload.id !== openId && (refusal || !isListed(payload.id)))),
  );

  function closeDialog(id = openId): void {
    setOpening(null);
    void navigate(id ? conversationPath(id) : messagesPath, { replace: true });
  }

  const besideThread = openId ? 'max-lg:hidden' : undefined;
  const write = (
    <Button variant="primary" icon={SquarePen} className={besideThread} onClick={() => setOpening({})}>
      {text.write}
    </Button>
  );
  const nothing = search ? (
    <p className="p-4 text-quiet">{text.noMatch}</p>
  ) : (
    <EmptyState icon={MessagesSquare} title={text.none} text={text.noneHint} />
  );

  return (
    <Page title={text.title} actions={write}>
      <div className={besideThread}>
        <CorrespondenceTabs current="conversations" />
      </div>
      <div className={classes('grid gap-4 lg:grid-cols-[22rem_1fr]', openId && 'max-lg:-mt-6')}>
        <div className={classes('flex min-w-0 flex-col gap-3 lg:max-h-[calc(100dvh-14.5rem)]', besideThread)}>
          <SearchField label={text.search} maxLength={200} value={typed} onChange={setTyped} />
          <ol className="flex flex-col gap-3 empty:hidden">
            {unplaced.map((parcel) => (
              <WaitingBubble key={parcel.key} parcel={parcel} isStalled={isStalled} />
            ))}
          </ol>
          {conversations?.length === 0 && nothing}
          {!conversations && <Loaded query={query}>{() => null}</Loaded>}
          {conversations && conversations.length > 0 && (
            <ConversationList conversations={conversations} openId={openId} onOpen={open} />
          )}
        </div>
        {openId ? (
          <Thread
            key={openId}
            id={openId}
            conversation={conversations?.find(({ id }) => id === openId)}
            search={search}
            onShowAll={() => setTyped('')}
            onBack={() => open('')}
          />
        ) : (
          <p className="grid min-h-96 place-items-center rounded-2xl border border-dashed text-quiet max-lg:hidden">
            {text.choose}
          </p>
        )}
      </div>
      {opening && !known.data && known.isError && (
        <ErrorState error={known.error} onRetry={() => void known.refetch()} />
      )}
      {opening && known.data && (
        <NewDialog known={known.data} opening={opening} onSent={closeDialog} onClose={() => closeDialog()} />
      )}
    </Page>
  );
}
