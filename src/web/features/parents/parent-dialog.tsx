import type { Parent } from '#contract/features/parents/endpoints.ts';
import { splitName } from '#contract/names.ts';
import { addressValues } from '#web/ui/address-fields.tsx';
import { DetailsFields } from '#web/ui/directory/details-fields.tsx';
import type { MemberDialogProps } from '#web/ui/directory/directory-page.tsx';
import {
  changedSignIn,
  hasCredentials,
  newSignIn,
  SignInFields,
  signInValues,
} from '#web/ui/directory/sign-in-fields.tsx';
import { useMemberForm } from '#web/ui/directory/use-member-form.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function valuesOf(parent?: Parent) {
  return {
    firstName: parent?.firstName ?? '',
    lastName: parent?.lastName ?? '',
    phone: parent?.phone ?? '',
    birthDate: String(parent?.birthDate ?? ''),
    ...addressValues(parent),
    ...signInValues(parent),
  };
}

function save(values: ReturnType<typeof valuesOf>, id?: string): Promise<Parent> {
  const { firstName, lastName, phone, birthDate, lat, lon, geodataRaw } = values;
  const profile = { firstName, lastName, phone, birthDate, lat, lon, geodataRaw, ...addressValues(values) };
  return id
    ? api.call('PUT /api/parent/{id}', { id, ...profile, ...changedSignIn(values) })
    : api.call('POST /api/parent', { ...profile, ...newSignIn(values) });
}

export function ParentDialog({ member: parent, onSaved, onClose }: MemberDialogProps<Parent>) {
  const [{ add, form: text }, ui] = [useText(), useUiText()];
  const { form, resetDialog } = useMemberForm({
    member: parent,
    initial: valuesOf(parent),
    failure: parent ? text.changeFailed : text.addFailed,
    check(values) {
      const lacksName = !values.firstName.trim() || !values.lastName.trim();
      return hasCredentials(values)
        ? { form: (lacksName || !values.email.trim()) && text.required }
        : { form: lacksName && text.namesRequired };
    },
    save: (values) => save(values, parent?.id),
    onSaved: (saved, values) => onSaved(saved, hasCredentials(values) && saved.signIn === 'active'),
  });

  return (
    <>
      <FormDialog
        form={form}
        title={parent ? text.edit(parent.name) : add}
        submitLabel={parent ? ui.save : ui.add}
        onClose={onClose}
      >
        <FieldRow>
          <TextField
            label={text.firstName}
            autoComplete="off"
            required
            data-autofocus
            {...form.field('firstName')}
          />
          <TextField label={text.lastName} autoComplete="off" required {...form.field('lastName')} />
        </FieldRow>
        <SignInFields
          form={form}
          member={parent}
          emailRequired
          link="parentId"
          onChooseAccount={(name) => form.set(form.values.firstName ? {} : splitName(name))}
        />
        <DetailsFields form={form} phone={form.field('phone')} birthDate={form.field('birthDate')} />
      </FormDialog>
      {resetDialog}
    </>
  );
}
