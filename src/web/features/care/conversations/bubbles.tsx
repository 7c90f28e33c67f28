import { useUiText } from '#web/ui/messages/index.ts';
import { useMoment } from './wording.ts';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { toastError } from '#web/ui/toasts.tsx';
import { classes } from '#web/ui/classes.ts';
import { api } from './api.ts';
import { type ReactNode, useState } from 'react';
import { type Parcel, discard, resend } from '#web/lib/outbox.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Clock, Trash2 } from 'lucide-react';
import { Button, IconButton } from '#web/ui/button.tsx';
import { AttachmentList } from '#web/features/care/shared/correspondence/attachments.tsx';
import { useText } from './messages/index.ts';
import type { Message } from '#contract/features/care/conversations/endpoints.ts';

function Bubble({ isMine, note, children }: { isMine: boolean; note: ReactNode; children: ReactNode }) {
  return (
    <li
      className={classes(
        'flex max-w-[88%] flex-col gap-0.5',
        isMine ? 'items-end self-end' : 'items-start self-start',
      )}
    >
      <div
        className={classes(
          'flex max-w-full flex-col gap-1.5 rounded-2xl px-3.5 py-2',
          isMine ? 'rounded-br-md bg-sky' : 'rounded-bl-md bg-sunken',
        )}
      >
        {children}
      </div>
      <div className="flex items-center gap-1 px-1 text-xs text-quiet">{note}</div>
    </li>
  );
}

const Words = ({ text = '' }: { text?: string }) =>
  text && <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>;

export function SentBubble({ conversationId: id, message }: { conversationId: string; message: Message }) {
  const text = useText();
  const format = useFormat();
  const momentOf = useMoment();
  const [isAsked, setAsked] = useState(false);
  const { authorId, authorName, createdAt, readBy, isWithdrawn } = message;
  const isMine = authorId === useMe().id;
  const state = readBy.length > 0 ? text.readBy(format.list(readBy)) : text.sent;
  const note = (
    <>
      <span>{[momentOf(createdAt), isMine && !isWithdrawn && state].filter(Boolean).join(' · ')}</span>
      {isMine && !isWithdrawn && (
        <IconButton
          icon={Trash2}
          label={text.withdraw}
          className="-my-2.5 -mr-3 *:size-3.5"
          onClick={() => setAsked(true)}
        />
      )}
      {isAsked && (
        <ConfirmDialog
          title={text.withdraw}
          submitLabel={text.confirmWithdrawal}
          isDangerous
          onClose={() => setAsked(false)}
          onConfirm={() =>
            api.call('DELETE /api/conversations/{id}/messages/{messageId}', { id, messageId: message.id })
          }
        >
          <p className="text-base">{text.withdrawHint}</p>
        </ConfirmDialog>
      )}
    </>
  );
  return (
    <Bubble isMine={isMine} note={note}>
      {!isMine && <p className="-mb-1 text-[13px] font-bold">{authorName}</p>}
      {isWithdrawn ? <p className="text-quiet italic">{text.withdrawn}</p> : <Words text={message.text} />}
      <AttachmentList
        attachments={message.attachments}
        urlOf={(file) => api.url('GET /api/conversations/{id}/files/{attachmentId}', { id, ...file })}
      />
    </Bubble>
  );
}

/** A message that is still on this device. If it is refused, its text stays until its author gives it up. */
export function WaitingBubble({ parcel, isStalled }: { parcel: Parcel<'message'>; isStalled: boolean }) {
  const text = useText();
  const ui = useUiText();
  const { key, payload, files = [], refusal, label } = parcel;
  return (
    <Bubble
      isMine
      note={
        refusal ? (
          text.notSent
        ) : (
          <>
            <Clock aria-hidden className="size-3" />
            {isStalled ? text.waits : text.sending}
          </>
        )
      }
    >
      {label && <p className="-mb-1 text-[13px] font-bold">{label}</p>}
      <Words text={payload.text} />
      <Words text={files.map(({ name }) => name).join('\n')} />
      {refusal && (
        <div role="alert" className="flex flex-wrap gap-2 pb-1">
          <p className="w-full text-sm font-medium text-bad">{refusal}</p>
          <Button onClick={() => void resend(key).catch(toastError)}>{ui.retry}</Button>
          <Button onClick={() => void discard((it) => it.key === key).catch(toastError)}>
            {ui.discard.confirm}
          </Button>
        </div>
      )}
    </Bubble>
  );
}
