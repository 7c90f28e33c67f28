import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Contact } from '#contract/features/care/safety/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { CloseMatch, useCollectorCheck } from '#web/features/care/shared/close-match.tsx';
import { Button } from '#web/ui/button.tsx';
import { Checkbox, optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api, readSheet, signersOf, type SheetDialogProps } from '../api.ts';
import { useText } from '../messages/index.ts';

type Collector = Pick<Contact, 'name' | 'mayCollect'>;

const isNewCollector = ({ name, mayCollect }: Collector, before: Collector) =>
  mayCollect && (name !== before.name || !before.mayCollect);

export function ContactDialog({ sheet, contact, onClose }: SheetDialogProps & { contact?: Contact }) {
  const text = useText().people;
  const [isRemoving, setRemoving] = useState(false);
  const id = sheet.childId;
  const checkCollector = useCollectorCheck();
  const asksWhose = !contact && sheet.barred !== null;
  const form = useEditForm({
    record: contact,
    read: async (saved) => (await readSheet(id)).contacts.find((other) => other.id === saved.id) ?? saved,
    valuesOf: (saved) => ({
      name: saved?.name ?? '',
      relation: saved?.relation ?? '',
      phone: saved?.phone ?? '',
      isEmergency: saved?.isEmergency ?? true,
      mayCollect: saved?.mayCollect ?? false,
      parentId: '',
      isConfirmed: false,
    }),
    check: (values, initial) =>
      isNewCollector(values, initial) ? checkCollector(sheet.barred, values.name, values.isConfirmed) : {},
    async submit({ isConfirmed: _, ...values }, edit) {
      await (edit
        ? api.call('PUT /api/children/{id}/contacts/{contactId}', {
            id,
            contactId: edit.record.id,
            ...edit.changes(({ name, relation, phone, isEmergency, mayCollect }) => ({
              name,
              relation,
              phone,
              isEmergency,
              mayCollect,
            })),
          })
        : api.call('POST /api/children/{id}/contacts', { id, ...values }));
      toast(text.saved);
      return onClose;
    },
  });

  async function remove(contactId: string): Promise<void> {
    await api.call('DELETE /api/children/{id}/contacts/{contactId}', { id, contactId });
    toast(text.removed);
    onClose();
  }

  const removal = contact && (
    <Button variant="dangerQuiet" icon={Trash2} onClick={() => setRemoving(true)}>
      {text.remove}
    </Button>
  );
  const short = { maxLength: limits.nameLength, autoComplete: 'off' };
  return (
    <>
      <FormDialog
        form={form}
        title={contact ? text.edit(contact.name) : text.add}
        subtitle={sheet.name}
        extraAction={removal}
        onClose={onClose}
      >
        <TextField label={text.name} required data-autofocus {...short} {...form.field('name')} />
        <FieldRow>
          <TextField
            label={text.relation}
            optional
            placeholder={text.relationExample}
            {...short}
            {...form.field('relation')}
          />
          <TextField
            label={text.phone}
            type="tel"
            autoComplete="off"
            required={form.values.isEmergency}
            {...form.field('phone')}
          />
        </FieldRow>
        <div>
          <Checkbox label={text.isEmergencyLabel} {...form.field('isEmergency')} />
          <Checkbox label={text.mayCollectLabel} {...form.field('mayCollect')} />
        </div>
        {isNewCollector(form.values, form.initial) && (
          <CloseMatch barred={sheet.barred} collector={form.values.name} {...form.field('isConfirmed')} />
        )}
        {asksWhose && (
          <SelectField
            label={text.givenBy}
            hint={form.values.parentId ? text.givenByHint : undefined}
            placeholder={text.center}
            options={optionsOf(signersOf(sheet))}
            {...form.field('parentId')}
          />
        )}
      </FormDialog>
      {contact && isRemoving && (
        <ConfirmDialog
          isDangerous
          title={text.removeQuestion(contact.name)}
          submitLabel={text.remove}
          onConfirm={() => remove(contact.id)}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
