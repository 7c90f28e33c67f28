import type { Statement } from '#contract/features/billing/endpoints.ts';
import { paymentMethods } from '#contract/features/billing/rules.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { useSubtitle, type StatementDialogProps } from './statement-dialog.ts';

export type Payment = NonNullable<Statement['payments']>[number];

export function PaymentDialog({
  kind,
  statement,
  onClose,
}: StatementDialogProps & { kind: 'payment' | 'refund' }) {
  const [text, language, { today }] = [useText().payments, useLanguage(), useMe()];
  const { id, total, balance = total, payments } = statement;
  const expected = kind === 'refund' ? -balance : balance;
  const form = useForm({
    initial: {
      amount: expected > 0 ? amountText(expected, language) : '',
      date: String(today),
      method: paymentMethods.find((method) => method === payments?.at(-1)?.method) ?? paymentMethods[0],
    },
    async submit({ amount, date, method }) {
      await api.call('POST /api/payment-history/{id}/payments', {
        id,
        amount: parseAmount(amount),
        date,
        method,
        refund: kind === 'refund',
      });
      await refresh();
      toast(text.added[kind]);
      onClose();
    },
  });
  return (
    <FormDialog title={text.add[kind]} subtitle={useSubtitle(statement)} form={form} onClose={onClose}>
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
        options={paymentMethods.map((value) => ({ value, label: text.methods[value] }))}
        {...form.field('method')}
      />
    </FormDialog>
  );
}

export function VoidDialog({ payment, statement, onClose }: StatementDialogProps & { payment: Payment }) {
  const [text, format] = [useText().payments, useFormat()];
  async function confirm(): Promise<void> {
    await api.call('DELETE /api/payment-history/{id}/payments/{paymentId}', {
      id: statement.id,
      paymentId: payment.id,
    });
    await refresh();
    toast(text.voided);
  }
  return (
    <ConfirmDialog
      title={text.void(format.money(payment.amount))}
      subtitle={useSubtitle(statement)}
      submitLabel={text.voidConfirm}
      isDangerous
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{text.voidHint}</p>
    </ConfirmDialog>
  );
}
