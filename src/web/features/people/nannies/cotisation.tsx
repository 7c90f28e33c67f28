import { useQuery } from '@tanstack/react-query';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { daysBetween, type Day } from '#contract/days.ts';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { MoneyField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

export function CotisationBadge({ paidUntil }: { paidUntil?: Day | null }) {
  const text = useText().cotisation;
  const { today } = useMe();
  if (paidUntil && paidUntil > today) {
    return (
      <Badge tone="good" icon={CircleCheck}>
        {text.remaining(daysBetween(today, paidUntil))}
      </Badge>
    );
  }
  return (
    <Badge tone="warn" icon={CircleAlert}>
      {paidUntil ? text.lapsed : text.unpaid}
    </Badge>
  );
}

export function CotisationDialog({ nanny, onClose }: { nanny: Nanny; onClose: () => void }) {
  const text = useText().cotisation;
  const format = useFormat();
  const language = useLanguage();
  const { today } = useMe();
  const { data: settings } = useQuery(api.query('GET /api/centers/settings'));
  const usual = nanny.lastCotisationAmount ?? settings?.nannyCotisation;
  const suggested = usual === undefined ? '' : amountText(usual, language);

  const form = useForm<{ amount?: string }>({
    initial: {},
    async submit({ amount = suggested }) {
      const payment = { id: nanny.id, amount: parseAmount(amount) };
      const { cotisationPaidUntil } = await api.call('PUT /api/nannies/{id}/cotisation', payment);
      toast(text.done(format.longDate(cotisationPaidUntil ?? today)));
      return onClose;
    },
  });

  const end = nanny.cotisationPaidUntil;
  return (
    <FormDialog
      form={form}
      width="narrow"
      title={text.title}
      subtitle={text.subtitle(nanny.name)}
      submitLabel={text.confirm}
      onClose={onClose}
    >
      <MoneyField
        label={text.amount}
        hint={end && end > today ? text.fromEnd(format.longDate(end)) : text.fromToday}
        required
        {...form.field('amount')}
        value={form.values.amount ?? suggested}
      />
    </FormDialog>
  );
}
