import { Check, Clock, Download, PencilLine } from 'lucide-react';
import { useState } from 'react';
import type { Statement } from '#contract/features/billing/endpoints.ts';
import { toCents, toEuros, type Euros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Switch } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toastError } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function Line({ label, detail, amount }: { label: string; detail: string; amount: Euros }) {
  const format = useFormat();
  return (
    <li className="flex items-baseline justify-between gap-4 py-2">
      <div className="min-w-0">
        <p className="font-medium">{label}</p>
        <p className="text-sm text-quiet tabular-nums">{detail}</p>
      </div>
      <p className="shrink-0 tabular-nums">{format.money(amount)}</p>
    </li>
  );
}

function Lines({ details, adjustments }: Statement) {
  const [text, format] = [useText().statement, useFormat()];
  return (
    <ul className="divide-y border-t">
      {details.map(({ childId, childName, daysPresent, ratePerDay, subtotal, share, part }) => {
        const product = `${text.days(daysPresent)} × ${format.money(ratePerDay)}`;
        const detail =
          share < 100 ? `${product} · ${text.share(format.percent(share), format.money(subtotal))}` : product;
        return <Line key={`${childId} ${ratePerDay}`} label={childName} detail={detail} amount={part} />;
      })}
      {adjustments.map(({ id, reason, childName, amount }) => (
        <Line key={id} label={reason} detail={childName} amount={amount} />
      ))}
    </ul>
  );
}

/** Moves at once, and moves back if the server refuses. */
function PaidSwitch({ id, paid = false }: Statement) {
  const text = useText().statement;
  const [wanted, setWanted] = useState(paid);
  const toggle = useAction(async (next: boolean) => {
    setWanted(next);
    await api
      .call('PATCH /api/payment-history/{id}/paid', { id, paid: next })
      .catch(() => toastError(text.toggleFailed));
  });
  return <Switch label={text.paid} value={toggle.busy ? wanted : paid} onChange={toggle.run} />;
}

function Badges({ status, invoiceNumber, paid }: Statement) {
  const text = useText().statement;
  return (
    <div className="mt-1 flex flex-wrap gap-1.5">
      {status === 'draft' && <Badge icon={PencilLine}>{text.draft}</Badge>}
      {invoiceNumber && <Badge tone="info">{invoiceNumber}</Badge>}
      {paid && (
        <Badge tone="good" icon={Check}>
          {text.paid}
        </Badge>
      )}
      {paid === false && status === 'issued' && (
        <Badge tone="warn" icon={Clock}>
          {text.unpaid}
        </Badge>
      )}
    </div>
  );
}

export function StatementCard({ statement }: { statement: Statement }) {
  const [text, format, me] = [useText().statement, useFormat(), useMe()];
  const { id, parent, total, paid, balance = total, invoiceNumber, dueOn, difference } = statement;
  const name = joinName(parent);
  const download = useAction(() => api.download('GET /api/payment-history/invoice/{id}', { id }), {
    readsOnly: true,
  });
  const notes = [
    balance > 0 && balance !== total && text.balance(format.money(balance)),
    balance < 0 && text.credit(format.money(toEuros(toCents(-balance)))),
    dueOn && !paid && text.dueOn(format.longDate(dueOn)),
  ].filter(Boolean);

  return (
    <article aria-label={name} className="card flex min-w-0 flex-col print:break-inside-avoid">
      <div className="flex grow flex-col gap-3 p-4 pb-2 sm:px-5">
        <div className="flex items-start gap-3">
          <Avatar id={parent.id} name={name} />
          <div className="min-w-0 grow">
            <h3 className="leading-tight font-bold">{name}</h3>
            <Badges {...statement} />
          </div>
          <p className="shrink-0 text-xl font-bold tabular-nums">{format.money(total)}</p>
        </div>
        <Lines {...statement} />
        {notes.length > 0 && <p className="-mt-2 pb-1 text-sm text-quiet">{notes.join(' · ')}</p>}
        {difference !== undefined && <Notice tone="warn">{text.difference(format.money(difference))}</Notice>}
      </div>
      {(me.isAdmin || invoiceNumber) && (
        <div className="flex flex-wrap items-center justify-between border-t py-1.5 pr-4 pl-1 sm:pr-5 print:hidden">
          <div>
            {invoiceNumber && (
              <Button variant="quiet" icon={Download} busy={download.busy} onClick={() => download.run()}>
                {text.download}
              </Button>
            )}
          </div>
          {me.isAdmin && <PaidSwitch {...statement} />}
        </div>
      )}
    </article>
  );
}
