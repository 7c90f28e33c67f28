import { moveAlong } from '#web/lib/grid-keys.ts';
import { methodNames } from '#contract/features/money/billing/account-wording.ts';
import type { FamilyBalance } from '#contract/features/money/billing/endpoints.ts';
import { paymentMethods } from '#contract/features/money/billing/rules.ts';
import { sumEuros, toCents, toEuros } from '#contract/money.ts';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface Typed {
  amount: string;
  method: (typeof paymentMethods)[number];
  reference: string;
}

const blank: Typed = { amount: '', method: 'cheque', reference: '' };

export function PaymentGrid({ families }: { families: FamilyBalance[] }) {
  const text = useText().grid;
  const words = useMoneyText();
  const format = useFormat();
  const language = useLanguage();
  const { today } = useMe();
  const filledOf = (rows: Record<string, Typed>) =>
    families.flatMap(({ parentId }) => {
      const row = rows[parentId];
      return row?.amount.trim() ? { ...row, parentId, amount: parseAmount(row.amount) } : [];
    });
  const form = useForm({
    initial: { date: String(today), rows: {} as Record<string, Typed> },
    check: ({ rows }) => ({ date: filledOf(rows).length === 0 && text.none }),
    async submit({ date, rows }) {
      const { count } = await api.call('POST /api/payments', {
        payments: filledOf(rows).map((row) => ({ ...row, date })),
      });
      form.set({ rows: {} });
      toast(text.saved(count));
    },
  });
  const { rows } = form.values;
  const filled = filledOf(rows).filter(({ amount }) => amount > 0);
  const submit = (
    <SubmitButton form={form} variant="primary">
      {text.submit(
        filled.length,
        format.money(sumEuros(filled.map(({ amount }) => toEuros(toCents(amount))))),
      )}
    </SubmitButton>
  );

  return (
    <div className="card p-4 sm:p-6">
      <Form form={form} actions={submit}>
        <TextField label={words.date} type="date" required className="sm:w-48" {...form.field('date')} />
        <ul className="divide-y border-y">
          {families.map(({ parentId, name, balance, months }) => {
            const row = rows[parentId] ?? blank;
            const change = (changes: Partial<Typed>) =>
              form.set({ rows: { ...rows, [parentId]: { ...row, ...changes } } });
            const cell = (key: keyof Typed) => ({
              label: text.of(words[key], name),
              hideLabel: true,
              name: `${parentId}.${key}`,
              error: form.errors[`${parentId}.${key}`] || undefined,
            });
            return (
              <li
                key={parentId}
                className="grid grid-cols-2 items-start gap-2 py-1.5 md:grid-cols-[1fr_9rem_10rem_11rem]"
              >
                <p className="flex min-h-11 flex-wrap items-center justify-between gap-x-3 max-md:col-span-2">
                  <span className="font-semibold">
                    {name} {months.some(({ debitOn }) => debitOn) && <Badge>{text.debited}</Badge>}
                  </span>
                  <span className="text-quiet tabular-nums">
                    <span className="sr-only">{text.owed} </span>
                    {format.money(balance)}
                  </span>
                </p>
                <MoneyField
                  {...cell('amount')}
                  data-column="amount"
                  value={row.amount}
                  onChange={(amount) =>
                    change({ amount: amount.includes('=') ? amountText(balance, language) : amount })
                  }
                  onKeyDown={moveAlong}
                />
                <SelectField
                  {...cell('method')}
                  options={paymentMethods.map((value) => ({ value, label: methodNames[language][value] }))}
                  value={row.method}
                  onChange={(method) => change({ method })}
                />
                <TextField
                  {...cell('reference')}
                  data-column="reference"
                  className="max-md:col-span-2"
                  placeholder={words.reference}
                  maxLength={100}
                  autoComplete="off"
                  value={row.reference}
                  onChange={(reference) => change({ reference })}
                  onKeyDown={moveAlong}
                />
              </li>
            );
          })}
        </ul>
      </Form>
    </div>
  );
}
