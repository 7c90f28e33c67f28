import { yearOf } from '#contract/days.ts';
import { useText } from './messages/index.ts';
import { useMe } from '#web/lib/session.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { invoiceNumber } from '#contract/features/money/billing/rules.ts';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { MonthField } from '#web/features/money/shared/month-field.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';

export function MonthDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const { month: text, steps, saved } = useText();
  const { today } = useMe();
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: ({ billedElsewhereUntil, invoicePrefix, nextInvoiceNumber }) => ({
      billedElsewhereUntil: String(billedElsewhereUntil ?? ''),
      invoicePrefix,
      nextInvoiceNumber: String(nextInvoiceNumber),
    }),
    async submit(_values, edit) {
      const changes = edit.changes((values) => ({
        ...values,
        billedElsewhereUntil: values.billedElsewhereUntil || null,
        nextInvoiceNumber: Number(values.nextInvoiceNumber),
      }));
      await api.call('PUT /api/centers/settings', changes);
      toast(saved);
      return onClose;
    },
  });
  const { invoicePrefix, nextInvoiceNumber } = form.values;
  const example = invoiceNumber(
    invoicePrefix.trim().toUpperCase().replace(/-$/, ''),
    yearOf(today),
    Number(nextInvoiceNumber),
  );

  return (
    <FormDialog form={form} title={steps.month} subtitle={steps.monthHint} onClose={onClose}>
      <MonthField label={text.until} placeholder={text.none} {...form.field('billedElsewhereUntil')} />
      {settings.canSetNumbering && (
        <FieldRow>
          <TextField label={text.prefix} required maxLength={11} {...form.field('invoicePrefix')} />
          <TextField
            label={text.next}
            required
            type="number"
            min={1}
            max={999_999}
            {...form.field('nextInvoiceNumber')}
          />
        </FieldRow>
      )}
      <p className="text-sm text-quiet">{settings.canSetNumbering ? text.example(example) : text.locked}</p>
    </FormDialog>
  );
}
