import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Contact } from '#contract/features/safety/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { Button } from '#web/ui/button.tsx';
import { Checkbox, optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api, finish, signersOf, type SheetDialogProps } from '../api.ts';
import { useText } from '../messages/index.ts';

export function ContactDialog({ sheet, contact, onClose }: SheetDialogProps & { contact?: Contact }) {
  const text = useText().people;
  const [isRemoving, setRemoving] = useState(false);
  const id = sheet.childId;
  const asksWhose = !contact && sheet.barred !== null;
  const form = useForm({
    initial: {
      name: contact?.name ?? '',
      relation: contact?.relation ?? '',
      phone: contact?.phone ?? '',
      isEmergency: contact?.isEmergency ?? true,
      mayCollect: contact?.mayCollect ?? false,
      parentId: '',
    },
    async submit({ parentId, ...person }) {
      if (contact)
        await api.call('PUT /api/children/{id}/contacts/{contactId}', {
          id,
          contactId: contact.id,
          ...person,
        });
      else await api.call('POST /api/children/{id}/contacts', { id, parentId, ...person });
      await finish(onClose, text.saved);
    },
  });

  async function remove(contactId: string): Promise<void> {
    await api.call('DELETE /api/children/{id}/contacts/{contactId}', { id, contactId });
    await finish(onClose, text.removed);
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
