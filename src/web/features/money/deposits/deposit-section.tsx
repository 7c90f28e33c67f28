import { useQuery } from '@tanstack/react-query';
import { PiggyBank, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { methodNames } from '#contract/features/money/billing/account-wording.ts';
import { paymentMethods } from '#contract/features/money/billing/rules.ts';
import type { Deposit } from '#contract/features/money/deposits/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import type { Euros } from '#contract/money.ts';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Section } from '#web/ui/page.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function MoveDialog({ payer, returned, onClose }: { payer: Named; returned?: Euros; onClose: () => void }) {
  const text = useText();
  const words = useMoneyText();
  const language = useLanguage();
  const { today } = useMe();
  const form = useForm({
    initial: {
      amount: returned ? amountText(returned, language) : '',
      date: String(today),
      method: 'transfer' as (typeof paymentMethods)[number],
      reference: '',
    },
    async submit({ amount, ...move }) {
      await api.call('POST /api/parent/{id}/deposit', {
        id: payer.id,
        ...move,
        amount: parseAmount(amount),
        refund: returned !== undefined,
      });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog
      form={form}
      title={returned ? text.giveBack : text.receive}
      subtitle={payer.name}
      onClose={onClose}
    >
      <FieldRow>
        <MoneyField label={words.amount} required data-autofocus {...form.field('amount')} />
        <TextField label={words.date} type="date" required {...form.field('date')} />
      </FieldRow>
      <RadioChips
        label={words.method}
        options={paymentMethods.map((value) => ({ value, label: methodNames[language][value] }))}
        {...form.field('method')}
      />
      <TextField label={words.reference} optional maxLength={100} {...form.field('reference')} />
    </FormDialog>
  );
}

/** Without `canReceive`, the section shows only for a payer who has given a deposit. */
export function DepositSection({ payer, canReceive }: { payer: Named; canReceive?: boolean }) {
  const text = useText();
  const format = useFormat();
  const { managesMoney } = useMe();
  const deposit = useQuery(api.query('GET /api/deposits')).data?.find(
    ({ parentId }) => parentId === payer.id,
  );
  const [opened, open] = useState<'receive' | 'giveBack' | 'apply' | Deposit['moves'][number]>();
  const close = () => open(undefined);
  const { id } = payer;
  const done = () => toast(text.saved);
  const receive = canReceive && (
    <Button icon={PiggyBank} onClick={() => open('receive')}>
      {text.receive}
    </Button>
  );
  return (
    <>
      {deposit ? (
        <Section
          title={text.title}
          actions={<strong className="text-lg tabular-nums">{format.money(deposit.held)}</strong>}
        >
          <ul className="-my-2 divide-y text-[15px]">
            {deposit.moves.map((move) => (
              <li key={move.id} className="flex min-h-11 items-center gap-2">
                <p className="min-w-0 grow">{`${text.kinds[move.kind]} · ${format.date(move.date)}`}</p>
                <p className="tabular-nums">{format.money(move.amount)}</p>
                {managesMoney && move.kind !== 'applied' && (
                  <IconButton
                    icon={Trash2}
                    className="-mr-3"
                    label={text.void(format.money(move.amount))}
                    onClick={() => open(move)}
                  />
                )}
              </li>
            ))}
          </ul>
          <div className="flex flex-wrap gap-2 *:grow empty:hidden">
            {managesMoney &&
              deposit.held > 0 &&
              (['giveBack', 'apply'] as const).map((act) => (
                <Button key={act} onClick={() => open(act)}>
                  {text[act]}
                </Button>
              ))}
            {receive}
          </div>
        </Section>
      ) : (
        receive
      )}
      {(opened === 'receive' || opened === 'giveBack') && (
        <MoveDialog
          payer={payer}
          returned={opened === 'giveBack' ? deposit?.held : undefined}
          onClose={close}
        />
      )}
      {opened === 'apply' && (
        <ConfirmDialog
          title={text.apply}
          submitLabel={text.confirm}
          onConfirm={() => api.call('POST /api/parent/{id}/deposit/application', { id }).then(done)}
          onClose={close}
        >
          <p>{text.applyHint}</p>
        </ConfirmDialog>
      )}
      {typeof opened === 'object' && (
        <ConfirmDialog
          isDangerous
          title={text.void(format.money(opened.amount))}
          submitLabel={text.confirm}
          onConfirm={() =>
            api.call('DELETE /api/parent/{id}/deposit/{moveId}', { id, moveId: opened.id }).then(done)
          }
          onClose={close}
        >
          <p>{text.voidHint}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
