import {
  AlarmClock,
  CalendarDays,
  ClipboardList,
  Info,
  Mail,
  MailOpen,
  MessageCircle,
  Trash2,
} from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import { Link } from 'react-router';
import type { Notification } from '#contract/features/identity/notifications/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useUiText } from '#web/ui/messages/index.ts';
import { pastels } from '#web/ui/pastels.ts';
import { toastError } from '#web/ui/toasts.tsx';
import { ageOf } from './age.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { reload } from './use-inbox.ts';

const looks = {
  activity: { icon: CalendarDays, pastel: pastels.mint },
  message: { icon: MessageCircle, pastel: pastels.lilac },
  reminder: { icon: AlarmClock, pastel: pastels.butter },
  report: { icon: ClipboardList, pastel: pastels.peach },
  system: { icon: Info, pastel: pastels.rose },
};

/** The server's time, kept running: the device's own may be wrong. */
function useServerTime(known: string): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    const lead = Date.parse(known) - Date.now();
    const timer = setInterval(() => setNow(Date.now() + lead), 20_000);
    return () => clearInterval(timer);
  }, [known]);
  return Math.max(now, Date.parse(known));
}

/** Shows the change at once, and takes it back if it fails. */
function useRead({ id, read }: Notification) {
  const [wanted, setWanted] = useState<boolean>();
  async function setRead(next: boolean): Promise<void> {
    if (wanted !== undefined || next === read) return;
    setWanted(next);
    await api.call(`PUT /api/notifications/{id}/${next ? 'read' : 'unread'}`, { id }).catch(toastError);
    await reload();
    setWanted(undefined);
  }
  return [wanted ?? read, setRead] as const;
}

interface RowProps {
  item: Notification;
  isFresh: boolean;
  now: number;
  onDelete: () => void;
}

function Row({ item, isFresh, now, onDelete }: RowProps) {
  const text = useText();
  const ui = useUiText();
  const format = useFormat();
  const me = useMe();
  const titleId = useId();
  const [isRead, setRead] = useRead(item);
  const { icon: Icon, pastel } = looks[item.data.type];
  const { unit, count } = ageOf(now - Date.parse(item.createdAt));
  const mark = isRead ? isFresh && text.isNew : text.isUnread;
  const otherTags = item.data.tags.filter((tag) => !`${item.title} ${item.body}`.includes(tag));

  return (
    <li
      className={classes(
        'relative grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-3 px-4 pt-4 transition-colors sm:gap-x-4 sm:px-5 sm:pb-4',
        mark ? 'bg-sky/45 hover:bg-sky/70' : 'hover:bg-sunken/60',
      )}
    >
      <span className={classes('row-span-2 grid size-10 place-items-center rounded-xl sm:size-11', pastel)}>
        <Icon aria-hidden className="size-5" />
        <span className="sr-only">{text.types[item.data.type]}</span>
      </span>
      <div className="max-sm:col-span-2">
        <Link
          id={titleId}
          to={item.link}
          onClick={() => void setRead(true)}
          className={classes(
            'leading-snug after:absolute after:inset-0',
            mark ? 'font-bold' : 'font-semibold',
          )}
        >
          {item.title}
        </Link>
        <p className="text-[15px] text-quiet">{item.body}</p>
      </div>
      <p className="col-start-2 flex flex-wrap items-center gap-x-3 self-center text-[13px] text-quiet max-sm:py-2 sm:mt-1">
        {mark && (
          <span className="flex items-center gap-1.5 font-bold text-accent">
            {!isRead && <span className="size-2 rounded-full bg-accent" />}
            {mark}
          </span>
        )}
        <time
          dateTime={item.createdAt}
          title={format.instant(item.createdAt, me.center.timeZone)}
          className="relative"
        >
          {text.age[unit](count)}
        </time>
        {otherTags.length > 0 && <span className="min-w-0 truncate">{otherTags.join(', ')}</span>}
      </p>
      <div className="relative col-start-3 -mr-2 flex self-center sm:row-span-2 sm:row-start-1">
        <IconButton
          icon={isRead ? Mail : MailOpen}
          label={isRead ? text.markUnread : text.markRead}
          aria-describedby={titleId}
          onClick={() => void setRead(!isRead)}
        />
        <IconButton icon={Trash2} label={ui.delete} aria-describedby={titleId} onClick={onDelete} />
      </div>
    </li>
  );
}

interface ListProps {
  items: Notification[];
  fresh: ReadonlySet<string>;
  serverTime: string;
  onDelete: (item: Notification) => void;
}

export function NotificationList({ items, fresh, serverTime, onDelete }: ListProps) {
  const text = useText();
  const now = useServerTime(serverTime);
  return (
    <ul aria-label={text.title} className="card divide-y overflow-hidden">
      {items.map((item) => (
        <Row
          key={item.id}
          item={item}
          isFresh={fresh.has(item.id)}
          now={now}
          onDelete={() => onDelete(item)}
        />
      ))}
    </ul>
  );
}
