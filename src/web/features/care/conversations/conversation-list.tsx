import { useMoment, useNaming } from './wording.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import type { Conversation } from '#contract/features/care/conversations/endpoints.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { useText } from './messages/index.ts';
interface ConversationListProps {
  conversations: Conversation[];
  openId: string;
  onOpen: (id: string) => void;
}

export function ConversationList({ conversations, openId, onOpen }: ConversationListProps) {
  const text = useText();
  const nameOf = useNaming();
  const momentOf = useMoment();
  const me = useMe();
  return (
    <ul className="card divide-y overflow-y-auto">
      {conversations.map((conversation) => {
        const { id, child, people, last, unread } = conversation;
        const { title, subtitle } = nameOf(conversation);
        const face = child ?? people[0] ?? { id, name: title };
        const words = last.text || (last.hasFiles ? text.file : text.withdrawn);
        return (
          <li key={id}>
            <button
              type="button"
              aria-current={id === openId}
              className="flex w-full items-center gap-3 p-3 text-left -outline-offset-2 hover:bg-sunken aria-[current=true]:bg-sky"
              onClick={() => onOpen(id)}
            >
              <Avatar {...face} />
              <span className="flex min-w-0 grow flex-col leading-snug">
                <span className="flex items-baseline justify-between gap-2">
                  <span className="truncate font-bold">{title}</span>
                  <span className="shrink-0 text-xs text-quiet">{momentOf(last.createdAt)}</span>
                </span>
                <span className="truncate text-[13px] text-quiet">{subtitle}</span>
                <span className="flex items-center justify-between gap-2">
                  <span className={classes('truncate text-sm', unread > 0 ? 'font-semibold' : 'text-quiet')}>
                    {last.authorId === me.id ? `${text.you} · ${words}` : words}
                  </span>
                  {unread > 0 && (
                    <span className="shrink-0">
                      <Badge tone="bad">{text.unread(unread)}</Badge>
                    </span>
                  )}
                </span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
