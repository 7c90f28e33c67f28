import { useUnreadCount } from '#web/features/identity/notifications/unread.ts';
import { useText } from '../messages/index.ts';

/** Goes after a link's label, which it completes for a screen reader. */
export function UnreadBadge({ className, of }: { className: string; of?: 'messages' }) {
  const text = useText();
  const count = useUnreadCount(of);
  if (count === 0) return null;
  return (
    <>
      <span
        aria-hidden
        className={`grid h-5 min-w-5 place-items-center rounded-full bg-accent px-1.5 text-xs font-bold text-on-brand tabular-nums ${className}`}
      >
        {count > 99 ? '99+' : count}
      </span>
      <span className="sr-only">{text.unread(count)}</span>
    </>
  );
}
