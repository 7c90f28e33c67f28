import { addMonths, monthOf } from '#contract/days.ts';
import { meals } from '#contract/features/care/daily-log/rules.ts';
import { logWords } from '#contract/features/care/daily-log/wording.ts';
import type { StatedFigure } from '#contract/features/money/billing/rules.ts';
import { feeKinds, type FeeKind } from '#contract/features/money/fees/rules.ts';
import { limits } from '#contract/limits.ts';
import { CountsFor } from '#web/features/money/shared/counts-for.tsx';
import { parseAmount } from '#web/lib/amounts.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { useForm, type Bound } from '#web/ui/use-form.ts';
import { api, type FeeDialogProps } from './api.ts';
import { useText } from './messages/index.ts';
import { MonthField } from '#web/features/money/shared/month-field.tsx';

function PriceField({ kind, ...field }: Bound<string> & { kind: FeeKind }) {
  const text = useText();
  return (
    <MoneyField
      required
      label={kind === 'percent' ? text.percent : text.price}
      after={kind === 'percent' ? '%' : '€'}
      {...field}
    />
  );
}

export function NewFeeDialog({ onClose }: { onClose: () => void }) {
  const text = useText();
  const language = useLanguage();
  const { today } = useMe();
  const form = useForm({
    initial: {
      name: '',
      side: 'fee',
      kind: 'monthly' as FeeKind,
      meal: 'lunch' as (typeof meals)[number] | '',
      amount: '',
      from: String(monthOf(today)),
      excludedFrom: [] as StatedFigure[],
    },
    async submit({ side, amount, meal, ...fee }) {
      await api.call('POST /api/fees', {
        ...fee,
        meal: meal || null,
        amount: parseAmount(amount) * (side === 'fee' ? 1 : -1),
      });
      toast(text.saved);
      return onClose;
    },
  });
  const { kind } = form.values;
  return (
    <FormDialog form={form} title={text.add} onClose={onClose}>
      <TextField
        label={text.name}
        required
        data-autofocus
        maxLength={limits.nameLength}
        {...form.field('name')}
      />
      <RadioChips
        label={text.side}
        hideLabel
        options={(['fee', 'discount'] as const).map((value) => ({ value, label: text.sides[value] }))}
        {...form.field('side')}
      />
      <SelectField
        label={text.kind}
        options={feeKinds.map((value) => ({ value, label: text.kinds[value] }))}
        {...form.field('kind')}
      />
      {kind === 'per_meal' && (
        <SelectField
          label={text.meal}
          placeholder={text.anyMeal}
          options={meals.map((value) => ({ value, label: logWords[language].meals[value] }))}
          {...form.field('meal')}
        />
      )}
      <FieldRow>
        <PriceField kind={kind} {...form.field('amount')} />
        <MonthField label={text.from} {...form.field('from')} />
      </FieldRow>
      <CountsFor {...form.field('excludedFrom')} />
    </FormDialog>
  );
}

export function EditDialog({ fee, onClose }: FeeDialogProps) {
  const text = useText();
  const form = useEditForm({
    record: fee,
    read: async () => (await api.call('GET /api/fees')).find(({ id }) => id === fee.id) ?? fee,
    valuesOf: ({ name, excludedFrom }) => ({ name, excludedFrom }),
    async submit(_values, edit) {
      await api.call('PUT /api/fees/{id}', { id: fee.id, ...edit.changes((values) => values) });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.edit(fee.name)} onClose={onClose}>
      <TextField label={text.name} required maxLength={limits.nameLength} {...form.field('name')} />
      <CountsFor {...form.field('excludedFrom')} />
    </FormDialog>
  );
}

export function PriceDialog({ fee, onClose }: FeeDialogProps) {
  const text = useText();
  const { today } = useMe();
  const form = useForm({
    initial: { amount: '', from: String(monthOf(today)) },
    async submit({ amount, from }) {
      await api.call('PUT /api/fees/{id}/prices/{from}', {
        id: fee.id,
        from,
        amount: parseAmount(amount) * Math.sign(fee.prices[0]?.amount ?? 1),
      });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.newPrice} subtitle={fee.name} onClose={onClose}>
      <FieldRow>
        <PriceField kind={fee.kind} {...form.field('amount')} />
        <MonthField label={text.from} {...form.field('from')} />
      </FieldRow>
    </FormDialog>
  );
}

export function StopDialog({ fee, linkIds, onClose }: FeeDialogProps & { linkIds: string[] }) {
  const text = useText();
  const { today } = useMe();
  const form = useForm({
    initial: { until: String(addMonths(monthOf(today), -1)) },
    async submit({ until }) {
      await api.call('POST /api/fees/{id}/endings', { id: fee.id, linkIds, until });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog
      form={form}
      width="narrow"
      title={text.stop}
      subtitle={fee.name}
      submitLabel={text.stop}
      onClose={onClose}
    >
      <MonthField label={text.until} {...form.field('until')} />
    </FormDialog>
  );
}
