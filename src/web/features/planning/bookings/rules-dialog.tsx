import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { useText } from './messages/index.ts';
export function RulesDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const text = useText().rules;
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: ({ bookingCutoffDays, bookingCutoffTime, acceptsBookings }) => ({
      bookingCutoffDays: String(bookingCutoffDays),
      bookingCutoffTime,
      acceptsBookings,
    }),
    async submit(_values, edit) {
      await api.call(
        'PUT /api/centers/settings',
        edit.changes((values) => ({ ...values, bookingCutoffDays: Number(values.bookingCutoffDays) })),
      );
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog title={text.title} form={form} onClose={onClose}>
      <p className="text-quiet">{text.hint}</p>
      <FieldRow>
        <TextField
          label={text.days}
          type="number"
          min={0}
          max={30}
          required
          {...form.field('bookingCutoffDays')}
        />
        <TextField label={text.time} type="time" required {...form.field('bookingCutoffTime')} />
      </FieldRow>
      <Checkbox label={text.automatic} hint={text.automaticHint} {...form.field('acceptsBookings')} />
    </FormDialog>
  );
}
