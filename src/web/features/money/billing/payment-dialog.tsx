import { useQuery } from '@tanstack/react-query';
import type { Month } from '#contract/days.ts';
import { methodNames, accountMonth } from '#contract/features/money/billing/account-wording.ts';
import type { Payment } from '#contract/features/money/billing/endpoints.ts';
import { paymentMethods } from '#contract/features/money/billing/rules.ts';
import type { Named } from '#contract/fields.ts';
import { capitalise } from '#contract/format.ts';
import { opposite, sumEuros, type Euros } from '#contract/money.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { CheckChips, RadioChips } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useForm } from '#web/ui/use-form.ts';
import { api, balancesQuery } from './api.ts';
import { useText } from './messages/index.ts';

interface PayerProps {
  payer: Named;
  onClose: () => void;
}

type OpenMonth = { month: Month; balance: Euros };

/** A payer's months that have something left to pay, with `also` if they are not among them. */
function useOpenMonths(payerId: string, also: OpenMonth[]): OpenMonth[] {
  const family = useQuery(balancesQuery).data?.find(({ parentId }) => parentId === payerId);
  const open = (family?.months ?? []).filter(({ balance }) => balance > 0);
  const byMonth = new Map([...also, ...open].map((it) => [it.month, it]));
  return [...byMonth.values()].toSorted((a, b) => a.month.localeCompare(b.month));
}

function MonthChips({ offered, ...field }: { offered: OpenMonth[] } & Bound<Month[]>) {
  const text = useText().payments;
  const format = useFormat();
  const language = useLanguage();
  const labelOf = ({ month, balance }: OpenMonth) =>
    capitalise(accountMonth(month, language)) + (balance > 0 ? ` · ${format.money(balance)}` : '');
  return (
    <CheckChips
      label={text.months}
      hint={text.monthsHint}
      options={offered.map((it) => ({ value: it.month, label: labelOf(it) }))}
      {...field}
    />
  );
}

interface PaymentDialogProps extends PayerProps {
  kind: 'payment' | 'refund';
  /** What is owed, on `month` or on the whole account. */
  balance: Euros;
  month?: Month;
}

export function PaymentDialog({ kind, payer, balance, month, onClose }: PaymentDialogProps) {
  const text = useText().payments;
  const language = useLanguage();
  const { today } = useMe();
  const offered = useOpenMonths(payer.id, month ? [{ month, balance }] : []);
  const suggestion = (amount: Euros) => (amount > 0 ? amountText(amount, language) : '');
  const owedFor = (months: Month[]) =>
    suggestion(
      months.length > 0
        ? sumEuros(offered.filter((it) => months.includes(it.month)).map((it) => it.balance))
        : balance,
    );

  const form = useForm<{
    amount: string;
    date: string;
    method: (typeof paymentMethods)[number];
    reference: string;
    months: Month[];
  }>({
    initial: {
      amount: suggestion(kind === 'refund' ? opposite(balance) : balance),
      date: today,
      method: 'transfer',
      reference: '',
      months: month ? [month] : [],
    },
    async submit({ amount, ...values }) {
      await api.call('POST /api/parent/{id}/payments', {
        ...values,
        id: payer.id,
        amount: parseAmount(amount),
        refund: kind === 'refund',
      });
      toast(text.added[kind]);
      return onClose;
    },
  });

  /** The amount follows the months until another is typed. */
  function chooseMonths(months: Month[]): void {
    const isSuggested = form.values.amount === owedFor(form.values.months);
    form.set(isSuggested ? { months, amount: owedFor(months) } : { months });
  }

  return (
    <FormDialog title={text.add[kind]} subtitle={payer.name} form={form} onClose={onClose}>
      <FieldRow>
        <MoneyField label={text.amount} required data-autofocus {...form.field('amount')} />
        <TextField
          label={text.date}
          type="date"
          max={today}
          data-invalid={text.notInFuture}
          required
          {...form.field('date')}
        />
      </FieldRow>
      <RadioChips
        label={text.method}
        options={paymentMethods.map((value) => ({ value, label: methodNames[language][value] }))}
        {...form.field('method')}
      />
      <TextField
        label={text.reference}
        hint={text.referenceHint}
        optional
        maxLength={100}
        {...form.field('reference')}
      />
      {kind === 'payment' && offered.length > 0 && (
        <MonthChips offered={offered} {...form.field('months')} onChange={chooseMonths} />
      )}
    </FormDialog>
  );
}

export function ReallocationDialog({
  payer,
  payment,
  invoiced,
  onClose,
}: PayerProps & { payment: Payment; invoiced: Month[] }) {
  const text = useText().payments;
  const format = useFormat();
  const offered = useOpenMonths(
    payer.id,
    [...invoiced, ...payment.months].map((month) => ({ month, balance: sumEuros([]) })),
  );
  const form = useForm({
    initial: { months: payment.months },
    async submit({ months }) {
      await api.call('PATCH /api/parent/{id}/payments/{paymentId}', {
        id: payer.id,
        paymentId: payment.id,
        months,
      });
      toast(text.reallocated);
      return onClose;
    },
  });
  return (
    <FormDialog
      title={text.reallocate(format.money(payment.amount))}
      subtitle={payer.name}
      form={form}
      onClose={onClose}
    >
      <MonthChips offered={offered} {...form.field('months')} />
    </FormDialog>
  );
}

export function VoidDialog({ payer, payment, onClose }: PayerProps & { payment: Payment }) {
  const text = useText().payments;
  const format = useFormat();

  async function confirm(): Promise<void> {
    await api.call('DELETE /api/parent/{id}/payments/{paymentId}', { id: payer.id, paymentId: payment.id });
    toast(text.voided);
  }

  return (
    <ConfirmDialog
      title={text.void(format.money(payment.amount))}
      subtitle={payer.name}
      submitLabel={text.voidConfirm}
      isDangerous
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{text.voidHint}</p>
    </ConfirmDialog>
  );
}
