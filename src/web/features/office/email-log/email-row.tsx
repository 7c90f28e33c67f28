import { Check, CircleAlert, Clock, Download, FileText, Send } from 'lucide-react';
import { useId } from 'react';
import type { LoggedEmail } from '#contract/features/office/email-log/endpoints.ts';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, ButtonLink, IconButton } from '#web/ui/button.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

const looks = {
  sent: { tone: 'good', icon: Check },
  pending: { tone: 'warn', icon: Clock },
  error: { tone: 'bad', icon: CircleAlert },
} as const;

const invoiceRoute = 'GET /api/admin/emaillogs/{id}/invoice';

function InvoiceActions({ id, number }: { id: string; number: string }) {
  const text = useText().row;
  const download = useAction(
    () =>
      api.download(invoiceRoute, { id }).catch((error) => toastError(text.downloadFailed(messageOf(error)))),
    { readsOnly: true },
  );
  return (
    <div className="flex items-center">
      <ButtonLink
        to={api.url(invoiceRoute, { id, inline: 'true' })}
        target="_blank"
        variant="quiet"
        icon={FileText}
        aria-label={text.view(number)}
        className="whitespace-nowrap tabular-nums"
      >
        {number}
      </ButtonLink>
      <IconButton icon={Download} label={text.download(number)} onClick={() => download.run()} />
    </div>
  );
}

function ResendButton({ id, describedBy }: { id: string; describedBy: string }) {
  const text = useText().row;
  const resend = useAction(async () => {
    const { status, recipient } = await api.call('POST /api/admin/emaillogs/{id}/resend', { id });
    if (status === 'sent') toast(text.resent(recipient));
    else toastError(text.resendFailed);
  });
  return (
    <Button
      variant="quiet"
      icon={Send}
      busy={resend.busy}
      aria-describedby={describedBy}
      onClick={() => resend.run()}
    >
      {text.resend}
    </Button>
  );
}

export function EmailRow({ email }: { email: LoggedEmail }) {
  const text = useText();
  const format = useFormat();
  const me = useMe();
  const summaryId = useId();
  const { id, subject, date, recipients, recipientName, invoiceNumber, status, error, canResend } = email;
  return (
    <li className="flex flex-wrap items-center gap-x-5 px-4 py-3 sm:px-5">
      <div className="flex shrink-0 items-center justify-between gap-1 max-lg:mb-1.5 max-lg:w-full lg:w-36 lg:flex-col lg:items-start">
        <Badge {...looks[status]}>{text.statuses[status]}</Badge>
        <time dateTime={date} className="text-[13px] text-quiet tabular-nums">
          {format.instant(date, me.center.timeZone)}
        </time>
      </div>
      <div id={summaryId} className="min-w-0 grow basis-64">
        <p className="leading-snug font-semibold">{subject}</p>
        <p className="text-sm text-quiet">
          {recipientName && `${recipientName} · `}
          <span className="inline-block max-w-full">{recipients.join(', ')}</span>
        </p>
        {error && (
          <p className="mt-1 text-sm text-bad">
            <span className="font-semibold">{text.row.reason}</span> {error}
          </p>
        )}
      </div>
      <div className="-mx-4 -mb-1 flex flex-wrap items-center justify-between empty:hidden max-sm:grow sm:mb-0 sm:ml-0">
        {invoiceNumber && <InvoiceActions id={id} number={invoiceNumber} />}
        {canResend && <ResendButton id={id} describedBy={summaryId} />}
      </div>
    </li>
  );
}
