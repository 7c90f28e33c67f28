import { useUiText } from '#web/ui/messages/index.ts';
import { useMe } from '#web/lib/session.ts';
import { useInView } from '#web/lib/use-in-view.ts';
import { useFormat } from '#web/lib/language.ts';
import { useEffect, useState } from 'react';
import { useAction } from '#web/ui/use-action.ts';
import { messagesPath } from '#contract/features/identity/notifications/rules.ts';
import { api } from './api.ts';
import { type Reply, repliesTo } from '#contract/features/care/announcements/rules.ts';
import { ReceiptsDialog } from './receipts-dialog.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Check, Eye, MessagesSquare, Pin, PinOff, Trash2 } from 'lucide-react';
import { Button, ButtonLink, IconButton } from '#web/ui/button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { AttachmentList } from '#web/features/care/shared/correspondence/attachments.tsx';
import type { Announcement } from '#contract/features/care/announcements/endpoints.ts';
import { useText } from './messages/index.ts';
type Props = { announcement: Announcement };

/** A guardian's side: it counts as read once these buttons, at its end, have come into view. */
function Replies({ announcement: { id, title, asks, own, isFromDirection } }: Props) {
  const text = useText();
  const [isInView, watch] = useInView();
  const replying = useAction((reply: Reply) => api.call('POST /api/announcements/{id}/read', { id, reply }));
  const isSeen = isInView && own?.isRead === false;
  useEffect(() => {
    if (isSeen) api.call('POST /api/announcements/{id}/read', { id }).catch(() => {});
  }, [id, isSeen]);

  return (
    <div ref={watch} className="flex flex-wrap gap-2 max-sm:*:grow">
      {repliesTo[asks].map((reply) => {
        const isChosen = own?.reply === reply;
        return (
          <Button
            key={reply}
            aria-pressed={isChosen}
            variant={isChosen ? 'primary' : 'secondary'}
            icon={isChosen ? Check : undefined}
            onClick={() => replying.run(reply)}
          >
            {text.answers[reply]}
          </Button>
        );
      })}
      <ButtonLink
        variant="quiet"
        icon={MessagesSquare}
        to={messagesPath}
        state={{ childId: own?.childIds[0], audience: isFromDirection ? 'direction' : 'team', about: title }}
      >
        {text.reply}
      </ButtonLink>
    </div>
  );
}

function SendersTools({ announcement }: Props) {
  const text = useText();
  const ui = useUiText();
  const [opened, open] = useState<'receipts' | 'removal'>();
  const { id, asks, isPinned, tally } = announcement;
  const pinning = useAction((next: boolean) =>
    api.call('PUT /api/announcements/{id}/pin', { id, isPinned: next }),
  );
  if (!tally) return null;

  const { read, sent, replied, coming } = tally;
  const replies = {
    nothing: '',
    confirmation: text.confirmedCount(replied),
    attendance: text.comingCount(coming, replied - coming),
  };
  const close = () => open(undefined);
  return (
    <div className="flex items-center gap-1 border-t pt-3">
      <Button icon={Eye} className="mr-auto" onClick={() => open('receipts')}>
        {[text.readCount(read, sent), replies[asks]].filter(Boolean).join(' · ')}
      </Button>
      <IconButton
        icon={isPinned ? PinOff : Pin}
        label={isPinned ? text.unpin : text.pin}
        onClick={() => pinning.run(!isPinned)}
      />
      <IconButton icon={Trash2} label={text.remove} onClick={() => open('removal')} />
      {opened === 'receipts' && <ReceiptsDialog announcement={announcement} onClose={close} />}
      {opened === 'removal' && (
        <ConfirmDialog
          title={text.remove}
          submitLabel={ui.delete}
          isDangerous
          onClose={close}
          onConfirm={() => api.call('DELETE /api/announcements/{id}', { id })}
        >
          <p>{text.removeHint}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

export function AnnouncementCard({ announcement }: Props) {
  const text = useText();
  const format = useFormat();
  const { timeZone } = useMe().center;
  const { id, title, authorName, createdAt, reach, sections, isPinned, own } = announcement;
  const [isNew] = useState(own?.isRead === false);
  return (
    <article aria-label={title} className="card flex flex-col gap-3 p-4 sm:p-6">
      <div className="flex flex-wrap gap-1.5">
        {isNew && <Badge tone="bad">{text.isNew}</Badge>}
        {isPinned && (
          <Badge tone="warn" icon={Pin}>
            {text.pinned}
          </Badge>
        )}
        <Badge>{format.list(sections.map(({ name }) => name)) || text.reaches[reach]}</Badge>
      </div>
      <div>
        <h2 className="text-lg leading-snug font-bold wrap-anywhere">{title}</h2>
        <p className="text-sm text-quiet">
          {authorName} · {format.instant(createdAt, timeZone)}
        </p>
      </div>
      {announcement.text && <p className="wrap-anywhere whitespace-pre-wrap">{announcement.text}</p>}
      <AttachmentList
        attachments={announcement.attachments}
        urlOf={(file) => api.url('GET /api/announcements/{id}/files/{attachmentId}', { id, ...file })}
      />
      {own && <Replies announcement={announcement} />}
      <SendersTools announcement={announcement} />
    </article>
  );
}
