import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { useQuery } from '@tanstack/react-query';
import { ArrowRightLeft, Download, Plus, ScrollText, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Month } from '#contract/days.ts';
import { wordEntry } from '#contract/features/money/billing/account-wording.ts';
import type { AccountEntry, FamilyAccount, Payment } from '#contract/features/money/billing/endpoints.ts';
import { opposite } from '#contract/money.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { accountQuery, api } from './api.ts';
import { BalanceLines } from './balance-lines.tsx';
import { Line } from './lines.tsx';
import { useText } from './messages/index.ts';
import { PaymentDialog, ReallocationDialog, VoidDialog } from './payment-dialog.tsx';

type Act = { name: 'payment' | 'refund' } | { name: 'reallocate' | 'void'; payment: Payment };

function Entry({ entry, onAct }: { entry: AccountEntry; onAct?: (act: Act) => void }) {
  const text = useText();
  const format = useFormat();
  const { label, detail } = wordEntry(entry, useLanguage());
  const payment = 'payment' in entry ? entry.payment : undefined;
  const amount = payment && format.money(payment.amount);
  return (
    <Line
      label={label}
      detail={[format.date(entry.date), detail].filter(Boolean).join(' · ')}
      amount={entry.amount}
    >
      <div className="flex flex-wrap items-center justify-end">
        {payment && amount && onAct && (
          <div className="-my-1 -ml-3 flex grow">
            {payment.amount > 0 && (
              <IconButton
                icon={ArrowRightLeft}
                label={text.payments.reallocate(amount)}
                onClick={() => onAct({ name: 'reallocate', payment })}
              />
            )}
            <IconButton
              icon={Trash2}
              label={text.payments.void(amount)}
              onClick={() => onAct({ name: 'void', payment })}
            />
          </div>
        )}
        <p className="text-sm text-quiet tabular-nums">{text.account.running(format.money(entry.running))}</p>
      </div>
    </Line>
  );
}

function keyOf(entry: AccountEntry): string {
  if ('payment' in entry) return entry.payment.id;
  return 'number' in entry ? entry.number : entry.kind;
}

function monthsBilledBy(entry: AccountEntry): Month[] {
  if (entry.kind === 'opening_balance') return [openingMonth];
  return entry.kind === 'invoice' ? [entry.month] : [];
}

function Account({ account }: { account: FamilyAccount }) {
  const text = useText();
  const { managesMoney } = useMe();
  const [act, setAct] = useState<Act>();
  const { parentId, name, balance, refundable, entries } = account;
  const shared = { payer: { id: parentId, name }, onClose: () => setAct(undefined) };
  const invoiced = entries.flatMap(monthsBilledBy).toSorted().slice(-12);

  return (
    <>
      <BalanceLines family={account} title={text.account.balance} />
      {managesMoney && (
        <div className="flex flex-wrap gap-2">
          <Button
            variant={balance > 0 ? 'primary' : 'secondary'}
            icon={Plus}
            onClick={() => setAct({ name: 'payment' })}
          >
            {text.payments.add.payment}
          </Button>
          {refundable > 0 && (
            <Button icon={Undo2} onClick={() => setAct({ name: 'refund' })}>
              {text.payments.add.refund}
            </Button>
          )}
        </div>
      )}
      {entries.length === 0 && <p className="text-quiet">{text.account.none}</p>}
      <ul aria-label={text.account.entries} className="divide-y border-t empty:hidden">
        {entries.toReversed().map((entry) => (
          <Entry key={keyOf(entry)} entry={entry} onAct={managesMoney ? setAct : undefined} />
        ))}
      </ul>
      {act?.name === 'payment' && <PaymentDialog kind="payment" balance={balance} {...shared} />}
      {act?.name === 'refund' && <PaymentDialog kind="refund" balance={opposite(refundable)} {...shared} />}
      {act?.name === 'reallocate' && (
        <ReallocationDialog payment={act.payment} invoiced={invoiced} {...shared} />
      )}
      {act?.name === 'void' && <VoidDialog payment={act.payment} {...shared} />}
    </>
  );
}

export function AccountDialog({ payerId, onClose }: { payerId: string; onClose: () => void }) {
  const text = useText().account;
  const query = useQuery(accountQuery(payerId));
  const pdf = useAction(() => api.download('GET /api/parent/{id}/account/pdf', { id: payerId }), {
    readsOnly: true,
  });
  const footer = (
    <Button icon={Download} busy={pdf.busy} onClick={() => pdf.run()}>
      {text.pdf}
    </Button>
  );
  return (
    <Dialog title={text.title} subtitle={query.data?.name} footer={footer} onClose={onClose}>
      <Loaded query={query} skeleton={<Skeleton className="h-14" count={4} />}>
        {(account) => <Account account={account} />}
      </Loaded>
    </Dialog>
  );
}

/** Opens a payer's statement of account. Its dialog belongs to the page, and outlives a row that a payment removes. */
export function AccountButton({ payerId }: { payerId: string }) {
  const text = useText().account;
  const [, open] = useAddressValue('account', { replace: true });
  return (
    <Button icon={ScrollText} onClick={() => open(payerId)}>
      {text.title}
    </Button>
  );
}
