import { debitFormats, spacedIban } from '#contract/features/identity/centers/rules.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

export function CreditorDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const text = useText().creditor;
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: ({ iban, ics, debitNoticeDays, debitFormat }) => ({
      iban: spacedIban(iban ?? ''),
      ics: ics ?? '',
      debitNoticeDays: String(debitNoticeDays),
      debitFormat,
    }),
    async submit(_values, edit) {
      await api.call(
        'PUT /api/centers/settings',
        edit.changes((values) => ({ ...values, debitNoticeDays: Number(values.debitNoticeDays) })),
      );
      toast(text.saved);
      return onClose;
    },
  });
  const plain = { optional: true, autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false };
  return (
    <FormDialog form={form} title={text.title} onClose={onClose}>
      <TextField label={text.iban} {...plain} {...form.field('iban')} />
      <TextField label={text.ics} {...plain} {...form.field('ics')} />
      <TextField
        label={text.notice}
        hint={text.noticeHint}
        type="number"
        required
        min={0}
        max={60}
        {...form.field('debitNoticeDays')}
      />
      <SelectField
        label={text.format}
        hint={text.formatHint}
        options={debitFormats.map((value) => ({ value, label: value }))}
        {...form.field('debitFormat')}
      />
    </FormDialog>
  );
}
