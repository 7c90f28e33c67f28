import { addDays, addMonths, firstDayOf, isDay, monthOf, type Day } from '#contract/days.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { parseAmount } from '#web/lib/amounts.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { useText } from '../messages/index.ts';
import { saveSettings, type SettingsDialogProps } from './save.ts';

/** Words the days that a rate starting on `from` covers: up to the next rate, if there is one. */
export function usePeriod({ dailyRates }: CenterSettings): (from: Day) => string {
  const text = useText().rates;
  const format = useFormat();
  return (from) => {
    const next = dailyRates.find((rate) => rate.from > from);
    return next
      ? text.between(format.longDate(from), format.longDate(addDays(next.from, -1)))
      : text.from(format.longDate(from));
  };
}

export function RateDialog({ settings, onClose }: SettingsDialogProps) {
  const text = useText().rates;
  const format = useFormat();
  const { today } = useMe();
  const periodFrom = usePeriod(settings);
  const startOf = (months: number): string => firstDayOf(addMonths(monthOf(today), months));
  const form = useForm({
    // A new centre's first invoices are last month's, so its first rate should cover them.
    initial: { dailyRate: '', dailyRateFrom: startOf(settings.dailyRates.length === 0 ? -1 : 0) },
    submit: ({ dailyRate, dailyRateFrom }) =>
      saveSettings({ dailyRate: parseAmount(dailyRate), dailyRateFrom }, text.added).then(() => onClose),
  });
  const from = form.values.dailyRateFrom;
  const replaced = settings.dailyRates.find((rate) => rate.from === from);

  return (
    <FormDialog title={text.add} form={form} onClose={onClose}>
      <FieldRow>
        <MoneyField label={text.amount} required data-autofocus {...form.field('dailyRate')} />
        <TextField label={text.start} type="date" required {...form.field('dailyRateFrom')} />
      </FieldRow>
      <RadioChips
        label={text.shortcuts}
        hideLabel
        options={[
          { value: startOf(-1), label: text.lastMonth },
          { value: startOf(0), label: text.thisMonth },
          { value: startOf(1), label: text.nextMonth },
        ]}
        value={from}
        onChange={(dailyRateFrom) => form.set({ dailyRateFrom })}
      />
      {isDay(from) && (
        <Notice>
          {text.reprices(periodFrom(from))} {replaced && `${text.replaces(format.money(replaced.amount))} `}
          {text.invoicesStay}
        </Notice>
      )}
    </FormDialog>
  );
}
