import { usualOpeningDay } from '#contract/features/money/takeover/rules.ts';
import { useText } from './messages/index.ts';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import type { Month } from '#contract/days.ts';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import type { CarriedContract, Takeover, YearTotals } from '#contract/features/money/takeover/endpoints.ts';

const readTakeover = () => api.call('GET /api/takeover');
const orZero = (typed: string) => (typed.trim() ? parseAmount(typed) : 0);

export function BalanceDialog({
  family,
  until,
  onClose,
}: {
  family: Takeover['families'][number];
  until: Month;
  onClose: () => void;
}) {
  const { balance: text, saved } = useText();
  const words = useMoneyText();
  const language = useLanguage();
  const { today } = useMe();
  const form = useEditForm({
    record: family,
    read: async (last) =>
      (await readTakeover()).families.find(({ parentId }) => parentId === last.parentId) ?? last,
    valuesOf: ({ amount, date, deposit }) => ({
      side: amount < 0 ? ('inCredit' as const) : ('owes' as const),
      amount: amount === 0 ? '' : amountText(Math.abs(amount), language),
      date: String(date ?? usualOpeningDay(until, today)),
      deposit: deposit === 0 ? '' : amountText(deposit, language),
    }),
    async submit({ side, date, ...typed }, { record }) {
      const amount = orZero(typed.amount) * (side === 'owes' ? 1 : -1);
      const was = { amount: record.amount, date: record.date, deposit: record.deposit };
      await api.call('PUT /api/parent/{id}/opening-balance', {
        id: family.parentId,
        amount,
        date,
        deposit: orZero(typed.deposit),
        was,
      });
      toast(saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={family.name} subtitle={text.hint} onClose={onClose}>
      <TextField label={words.date} type="date" required {...form.field('date')} />
      <RadioChips
        label={text.side}
        options={(['owes', 'inCredit'] as const).map((value) => ({ value, label: text[value] }))}
        {...form.field('side')}
      />
      <FieldRow>
        <MoneyField label={words.amount} data-autofocus {...form.field('amount')} />
        <MoneyField label={text.deposit} optional {...form.field('deposit')} />
      </FieldRow>
    </FormDialog>
  );
}

const isFilled = ({ amount, cesu }: { amount: string; cesu: string }) => (amount + cesu).trim() !== '';

export function TotalsDialog({
  totals,
  until,
  hint,
  onClose,
}: {
  totals: YearTotals;
  until: Month;
  hint: string;
  onClose: () => void;
}) {
  const { totals: text, saved } = useText();
  const language = useLanguage();
  const written = (amount: number) => (amount === 0 ? '' : amountText(amount, language));
  const form = useEditForm({
    record: totals,
    read: async (last) =>
      (await readTakeover()).children.find(({ child }) => child.id === last.child.id) ?? last,
    valuesOf: ({ billedHours, attendedHours, billed, payments, isPsu }) => ({
      tariff: isPsu === null ? 'contract' : isPsu ? 'psu' : 'other',
      billedHours: written(billedHours),
      attendedHours: written(attendedHours),
      billed: written(billed),
      payments: payments.map((it) => ({
        ...it,
        key: it.parentId,
        amount: it.isEntered ? amountText(it.amount, language) : '',
        cesu: written(it.cesu),
      })),
    }),
    // One payer's amount says nothing of the other's, whose certificate would be too low.
    check: ({ payments }) =>
      Object.fromEntries(
        payments.map((it, index) => [
          `payments.${index}.amount`,
          !it.amount.trim() && (it.isPayer ? payments.some(isFilled) : isFilled(it)) && text.blankPayment,
        ]),
      ),
    async submit(typed, edit) {
      const figuresOf = (values: typeof typed) => ({
        billedHours: orZero(values.billedHours),
        attendedHours: orZero(values.attendedHours),
        billed: orZero(values.billed),
      });
      const paymentsOf = (values: typeof typed) =>
        values.payments
          .filter(isFilled)
          .map(({ parentId, amount, cesu }) => ({ parentId, amount: orZero(amount), cesu: orZero(cesu) }));
      const changes = edit.changes((values) => ({
        ...figuresOf(values),
        isPsu: values.tariff === 'contract' ? null : values.tariff === 'psu',
        payments: paymentsOf(values),
      }));
      // Saving vouches for the figures that were to be checked, changed or not.
      const { isPartial, untilMonth, paidUntil } = edit.record;
      const checked = {
        ...((isPartial || untilMonth !== until) && figuresOf(typed)),
        ...(paidUntil !== until && typed.payments.some(isFilled) && { payments: paymentsOf(typed) }),
      };
      await api.call('PUT /api/children/{id}/year-totals', { id: totals.child.id, ...checked, ...changes });
      toast(saved);
      return onClose;
    },
  });
  const { payments } = form.values;
  const paymentField = (index: number, key: 'amount' | 'cesu') => ({
    name: `payments.${index}.${key}`,
    error: form.errors[`payments.${index}.${key}`] || undefined,
    value: payments[index]?.[key] ?? '',
    onChange: (value: string) =>
      form.set({ payments: payments.map((it, at) => (at === index ? { ...it, [key]: value } : it)) }),
  });
  return (
    <FormDialog form={form} title={totals.child.name} subtitle={hint} onClose={onClose}>
      <FieldRow>
        <MoneyField label={text.billedHours} after="h" data-autofocus {...form.field('billedHours')} />
        <MoneyField label={text.attendedHours} after="h" {...form.field('attendedHours')} />
        <MoneyField label={text.billed} {...form.field('billed')} />
      </FieldRow>
      <RadioChips
        label={text.tariff}
        options={(['contract', 'psu', 'other'] as const).map((value) => ({
          value,
          label: text.tariffs[value],
        }))}
        {...form.field('tariff')}
      />
      <FieldGroup title={text.paid} hint={text.paidHint}>
        {payments.map(({ key, name }, index) => (
          <FieldRow key={key}>
            <MoneyField label={text.paidBy(name)} {...paymentField(index, 'amount')} />
            <MoneyField label={text.cesuOf(name)} {...paymentField(index, 'cesu')} />
          </FieldRow>
        ))}
      </FieldGroup>
    </FormDialog>
  );
}

export function InstalmentsDialog({ contract, onClose }: { contract: CarriedContract; onClose: () => void }) {
  const { instalments: text, saved } = useText();
  const format = useFormat();
  const language = useLanguage();
  const form = useEditForm({
    record: contract,
    read: async (last) => (await readTakeover()).contracts.find(({ id }) => id === last.id) ?? last,
    valuesOf: ({ instalments }): Record<string, string> =>
      Object.fromEntries(instalments.map(({ month, amount }) => [month, amountText(amount, language)])),
    async submit(values, { record }) {
      const instalments = record.instalments
        .map(({ month, expected }) => ({ month, expected, amount: orZero(values[month] ?? '') }))
        .filter(({ amount, expected }) => amount !== expected);
      await api.call('PUT /api/contracts/{id}/billed-elsewhere', {
        id: contract.id,
        instalments,
        was: { instalments: record.instalments },
      });
      toast(saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={contract.child.name} subtitle={text.hint} onClose={onClose}>
      <FieldRow>
        {contract.instalments.map(({ month, expected }) => (
          <MoneyField
            key={month}
            label={capitalise(format.month(month))}
            hint={text.expectedIs(format.money(expected))}
            required
            {...form.field(month as string)}
          />
        ))}
      </FieldRow>
    </FormDialog>
  );
}
