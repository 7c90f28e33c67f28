import type { DocumentType } from '#contract/features/people/enrolment/endpoints.ts';
import { privacies } from '#contract/features/people/enrolment/rules.ts';
import { limits } from '#contract/limits.ts';
import { Checkbox, RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

const valuesOf = (type?: DocumentType) => ({
  name: type?.name ?? '',
  privacy: type?.privacy ?? 'private',
  isRequired: type?.isRequired ?? true,
  dueDays: String(type?.dueDays ?? 0),
  validMonths: String(type?.validMonths ?? ''),
});

const payloadOf = ({ name, isRequired, dueDays, validMonths }: ReturnType<typeof valuesOf>) => ({
  name,
  isRequired,
  dueDays: Number(dueDays),
  validMonths: validMonths ? Number(validMonths) : null,
});

export function TypeDialog({ type, onClose }: { type?: DocumentType; onClose: () => void }) {
  const text = useText().checklist;
  const form = useEditForm({
    record: type,
    read: async (known) =>
      (await api.call('GET /api/checklist')).types.find(({ id }) => id === known.id) ?? known,
    valuesOf,
    async submit(values, edit) {
      await (edit
        ? api.call('PUT /api/checklist/documents/{id}', { id: edit.record.id, ...edit.changes(payloadOf) })
        : api.call('POST /api/checklist/documents', { ...payloadOf(values), privacy: values.privacy }));
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={type ? text.edit(type.name) : text.add} onClose={onClose}>
      <TextField label={text.name} required maxLength={limits.nameLength} {...form.field('name')} />
      {!type && (
        <RadioChips
          label={text.privacy}
          hint={text.privacyHint}
          options={privacies.map((value) => ({ value, label: text.privacies[value] }))}
          {...form.field('privacy')}
        />
      )}
      <FieldRow>
        <TextField label={text.dueDays} type="number" required min={0} max={365} {...form.field('dueDays')} />
        <TextField
          label={text.validMonths}
          type="number"
          optional
          min={1}
          max={120}
          {...form.field('validMonths')}
        />
      </FieldRow>
      <Checkbox label={text.required} {...form.field('isRequired')} />
    </FormDialog>
  );
}

export function AuthorisationDialog({ onClose }: { onClose: () => void }) {
  const text = useText().checklist;
  const form = useForm({
    initial: { name: '' },
    async submit(values) {
      await api.call('POST /api/checklist/authorisations', values);
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.addAuthorisation} onClose={onClose}>
      <TextField
        label={text.authorisation}
        hint={text.authorisationHint}
        required
        maxLength={limits.nameLength}
        {...form.field('name')}
      />
    </FormDialog>
  );
}
