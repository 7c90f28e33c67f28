import { useQuery } from '@tanstack/react-query';
import { SquarePen } from 'lucide-react';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { statusQuery } from './api.ts';
import { ChatView } from './chat-view.tsx';
import { useText } from './messages/index.ts';
import { Unavailable } from './unavailable.tsx';
import { useChat } from './use-chat.ts';

function Assistant({ userId }: { userId: string }) {
  const text = useText();
  const chat = useChat(userId);
  const query = useQuery(statusQuery);
  const isUsable = query.data?.hasModel && query.data.isInPlan;

  function startAfresh(): void {
    const { messages } = chat;
    chat.replaceWith([]);
    toast(text.cleared, { undo: async () => chat.replaceWith(messages) });
  }
  const afresh = isUsable && chat.messages.length > 0 && (
    <Button icon={SquarePen} onClick={startAfresh}>
      {text.afresh}
    </Button>
  );

  return (
    <div className="mx-auto max-w-3xl">
      <Page title={text.title} subtitle={text.subtitle} actions={afresh}>
        <Loaded query={query} skeleton={<Skeleton className="h-20" count={3} />}>
          {(status) =>
            isUsable ? <ChatView chat={chat} readsData={status.readsData} /> : <Unavailable status={status} />
          }
        </Loaded>
      </Page>
    </div>
  );
}

export default function AssistantPage() {
  const text = useText();
  const me = useMe();
  if (isStaff(me)) return <Assistant key={me.id} userId={me.id} />;
  return <ReservedPage title={text.title} reason={text.staffOnly} />;
}
