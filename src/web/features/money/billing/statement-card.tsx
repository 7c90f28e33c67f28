import {
  Ban,
  CalendarClock,
  Check,
  Clock,
  Download,
  ListOrdered,
  PencilLine,
  TriangleAlert,
} from 'lucide-react';
import { useState } from 'react';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { joinName } from '#contract/names.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { CorrectionDialog } from './correction-dialog.tsx';
import { DaysDialog } from './days-dialog.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import type { Tell } from './info-dialog.tsx';
import { StatementLines } from './lines.tsx';
import { useText } from './messages/index.ts';
import { PaidSwitch } from './paid-switch.tsx';
import { useBalanceText } from './statement-dialog.ts';
import { useInvoiceDownload } from './use-invoice-download.ts';

function Badges({ status, invoiceNumber, paid, total, dueOn, awaitsDebit }: Statement) {
  const text = useText().statement;
  const { today } = useMe();
  const isLate = dueOn !== null && dueOn < today && !awaitsDebit;
  return (
    <div className="mt-1 flex flex-wrap gap-1.5">
      {status === 'draft' && <Badge icon={PencilLine}>{text.draft}</Badge>}
      {status === 'cancelled' && <Badge icon={Ban}>{text.cancelled}</Badge>}
      {invoiceNumber && <Badge tone="info">{invoiceNumber}</Badge>}
      {paid && total > 0 && (
        <Badge tone="good" icon={Check}>
          {text.paid}
        </Badge>
      )}
      {paid === false && status === 'issued' && (
        <Badge tone={isLate ? 'bad' : 'warn'} icon={isLate ? TriangleAlert : Clock}>
          {isLate ? text.overdue : text.unpaid}
        </Badge>
      )}
    </div>
  );
}

export function StatementCard({ statement, tell }: { statement: Statement; tell: Tell }) {
  const text = useText().statement;
  const format = useFormat();
  const me = useMe();
  const [dialog, setDialog] = useState<'details' | 'correction' | 'days'>();
  const download = useInvoiceDownload(tell);
  const balanceText = useBalanceText();
  const { id, parent, total, paid, balance = total, invoiceNumber, dueOn, difference } = statement;
  const name = joinName(parent);
  const isExplained = statement.hourly?.some(({ price }) => price);
  // A nanny is told no hourly amount, and a total of zero would be untrue.
  const hasTotal = !statement.hourly || isExplained || statement.details.length > 0;
  const notes = [
    !paid && balance > 0 && balance !== total && text.balance(format.money(balance)),
    balance < 0 &&
      (statement.payments || statement.documents) &&
      balanceText(balance, invoiceNumber ? statement.refundable : 0),
    dueOn && !paid && text.dueOn(format.longDate(dueOn)),
  ].filter(Boolean);

  return (
    <article
      aria-label={name}
      className="card flex min-w-0 flex-col print:break-inside-avoid print:rounded-lg print:text-sm"
    >
      <div className="flex grow flex-col gap-3 p-4 pb-2 sm:px-5 print:gap-2 print:p-3 print:pb-1">
        <div className="flex items-start gap-3">
          <div className="print:hidden">
            <Avatar id={parent.id} name={name} />
          </div>
          <div className="min-w-0 grow">
            <h3 className="leading-tight font-bold">
              <PersonLink kind="parent" id={parent.id} name={name} />
            </h3>
            <Badges {...statement} />
          </div>
          {hasTotal && (
            <p className="shrink-0 text-xl font-bold tabular-nums print:text-base">{format.money(total)}</p>
          )}
        </div>
        {me.managesMoney && (parent.email ?? parent.phone) && (
          <p className="-mt-1 text-sm text-quiet">
            {[parent.email, parent.phone].filter(Boolean).join(' · ')}
          </p>
        )}
        <StatementLines {...statement} />
        {notes.length > 0 && <p className="-mt-2 pb-1 text-sm text-quiet">{notes.join(' · ')}</p>}
        {isExplained && (
          <div className="-mt-3 -ml-2.5 *:px-2.5 print:hidden">
            <Button variant="quiet" icon={CalendarClock} onClick={() => setDialog('days')}>
              {text.dayByDay}
            </Button>
          </div>
        )}
        {difference !== undefined && (
          <div className="pb-2">
            <Notice
              tone="warn"
              action={<Button onClick={() => setDialog('correction')}>{text.correct}</Button>}
            >
              {text.difference(format.money(difference))}
            </Notice>
          </div>
        )}
      </div>
      {(me.managesMoney || statement.documents || statement.payments) && (
        <div className="flex flex-wrap items-center border-t py-1.5 pr-4 pl-1.5 sm:pr-5 sm:pl-2.5 print:hidden">
          <div className="flex grow *:px-2.5">
            {invoiceNumber && (
              <Button
                variant="quiet"
                icon={Download}
                aria-label={text.download}
                busy={download.busy}
                onClick={() => download.run(id)}
              >
                {text.invoice}
              </Button>
            )}
            <Button variant="quiet" icon={ListOrdered} onClick={() => setDialog('details')}>
              {text.details}
            </Button>
          </div>
          {me.managesMoney && total > 0 && <PaidSwitch statement={statement} tell={tell} />}
        </div>
      )}
      {dialog === 'details' && <DetailsDialog statement={statement} onClose={() => setDialog(undefined)} />}
      {dialog === 'days' && <DaysDialog statement={statement} onClose={() => setDialog(undefined)} />}
      {dialog === 'correction' && (
        <CorrectionDialog statement={statement} onClose={() => setDialog(undefined)} />
      )}
    </article>
  );
}
