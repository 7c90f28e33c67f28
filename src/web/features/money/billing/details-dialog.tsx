import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { Download, FilePenLine, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { methodText, accountMonth } from '#contract/features/money/billing/account-wording.ts';
import type { Payment, Statement } from '#contract/features/money/billing/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { joinName } from '#contract/names.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { AccountButton } from './account-dialog.tsx';
import { AdjustmentDialog, childrenOn } from './adjustment-dialog.tsx';
import { api } from './api.ts';
import { CorrectionDialog } from './correction-dialog.tsx';
import { Line } from './lines.tsx';
import { useText } from './messages/index.ts';
import { PaymentDialog, VoidDialog } from './payment-dialog.tsx';
import { useBalanceText, type StatementDialogProps } from './statement-dialog.ts';

function Part({
  title,
  none,
  lines,
  children,
}: {
  title: string;
  none: string;
  lines: ReactNode[];
  children: ReactNode;
}) {
  return (
    <section aria-label={title} className="flex flex-col gap-1 border-t pt-4">
      <h3 className="font-bold">{title}</h3>
      {lines.length > 0 ? <ul className="divide-y">{lines}</ul> : <p className="pb-1 text-quiet">{none}</p>}
      <div className="flex flex-wrap gap-2 empty:hidden">{children}</div>
    </section>
  );
}

function Payments({ statement }: { statement: Statement }) {
  const text = useText().payments;
  const format = useFormat();
  const language = useLanguage();
  const { managesMoney } = useMe();
  const [adding, setAdding] = useState<'payment' | 'refund'>();
  const [voiding, setVoiding] = useState<Payment>();
  const { month, parent, payments = [], carried = [], total, balance = total, refundable } = statement;
  const payer = { id: parent.id, name: joinName(parent) };
  const detailOf = (payment: Payment) =>
    `${format.longDate(payment.date)} · ${methodText(payment, language)}`;

  function carriedLabel({ amount, month: other, payment }: (typeof carried)[number]): string {
    if (payment) return text.partOf(format.money(payment.amount));
    if (other === openingMonth) return capitalise(accountMonth(other, language));
    return text[amount > 0 ? 'creditOf' : 'carriedTo'](other ? format.month(other) : '');
  }

  const lines = [
    ...payments.map((payment) => (
      <Line
        key={payment.id}
        label={text.kinds[payment.amount < 0 ? 'refund' : 'payment']}
        detail={detailOf(payment)}
        amount={payment.amount}
        action={
          managesMoney && (
            <IconButton
              icon={Trash2}
              label={text.void(format.money(payment.amount))}
              onClick={() => setVoiding(payment)}
            />
          )
        }
      />
    )),
    ...carried.map((part, index) => (
      // oxlint-disable-next-line react/no-array-index-key -- a part has only its place
      <Line
        key={index}
        label={carriedLabel(part)}
        detail={part.payment && detailOf(part.payment)}
        amount={part.amount}
      />
    )),
  ];

  return (
    <Part title={text.title} none={text.none} lines={lines}>
      {managesMoney && (
        <Button
          variant={balance > 0 ? 'primary' : 'secondary'}
          icon={Plus}
          onClick={() => setAdding('payment')}
        >
          {text.add.payment}
        </Button>
      )}
      {managesMoney && refundable && (
        <Button icon={Undo2} onClick={() => setAdding('refund')}>
          {text.add.refund}
        </Button>
      )}
      <AccountButton payerId={payer.id} />
      {adding && (
        <PaymentDialog kind={adding} {...{ payer, month, balance }} onClose={() => setAdding(undefined)} />
      )}
      {voiding && <VoidDialog payer={payer} payment={voiding} onClose={() => setVoiding(undefined)} />}
    </Part>
  );
}

function Adjustments({ statement }: { statement: Statement }) {
  const text = useText().adjustments;
  const [isAdding, setAdding] = useState(false);
  const { id, adjustments, adjustmentsNow = adjustments } = statement;
  const remove = useAction(
    async ({ id: adjustmentId, childId, reason, amount, excludedFrom }: Statement['adjustments'][number]) => {
      await api.call('DELETE /api/payment-history/{id}/adjustments/{adjustmentId}', { id, adjustmentId });
      const undo = () =>
        api.call('POST /api/payment-history/{id}/adjustments', { id, childId, reason, amount, excludedFrom });
      toast(text.removed, { undo });
    },
  );
  const lines = adjustmentsNow.map((line) => (
    <Line
      key={line.id}
      label={line.reason}
      detail={line.childName}
      amount={line.amount}
      action={
        !line.fee && (
          <IconButton icon={Trash2} label={text.remove(line.reason)} onClick={() => remove.run(line)} />
        )
      }
    />
  ));
  return (
    <Part title={text.title} none={text.none} lines={lines}>
      {childrenOn(statement).length > 0 && (
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {text.add}
        </Button>
      )}
      {isAdding && <AdjustmentDialog statement={statement} onClose={() => setAdding(false)} />}
    </Part>
  );
}

function Documents({ statement }: { statement: Statement }) {
  const { documents: text, correction } = useText();
  const format = useFormat();
  const { managesMoney } = useMe();
  const [isCorrecting, setCorrecting] = useState(false);
  const { id, documents = [], invoiceNumber } = statement;
  const download = useAction(
    (number: string) => api.download('GET /api/payment-history/{id}/documents/{number}', { id, number }),
    { readsOnly: true },
  );
  const lines = documents.map(({ kind, number, issuedOn, total }) => (
    <Line
      key={number}
      label={`${text.kinds[kind]} ${number}`}
      detail={
        format.longDate(issuedOn) +
        (kind === 'invoice' && number !== invoiceNumber ? ` · ${text.cancelled}` : '')
      }
      amount={total}
      action={
        <IconButton icon={Download} label={text.download(number)} onClick={() => download.run(number)} />
      }
    />
  ));
  return (
    <Part title={text.title} none={text.none} lines={lines}>
      {managesMoney && invoiceNumber && (
        <Button icon={FilePenLine} onClick={() => setCorrecting(true)}>
          {correction.open}
        </Button>
      )}
      {isCorrecting && <CorrectionDialog statement={statement} onClose={() => setCorrecting(false)} />}
    </Part>
  );
}

/** All that is recorded on one payer's month. A parent reads it; an admin also adds to it. */
export function DetailsDialog({ statement, onClose }: StatementDialogProps) {
  const format = useFormat();
  const { managesMoney } = useMe();
  const balanceText = useBalanceText();
  const { parent, month, total, balance = total, refundable } = statement;
  return (
    <Dialog
      title={joinName(parent)}
      subtitle={`${capitalise(format.month(month))} · ${format.money(total)}`}
      onClose={onClose}
    >
      <p aria-live="polite" className="text-lg font-semibold tabular-nums">
        {balanceText(balance, statement.invoiceNumber ? refundable : 0)}
      </p>
      <Payments statement={statement} />
      {managesMoney && <Adjustments statement={statement} />}
      <Documents statement={statement} />
    </Dialog>
  );
}
