import type { Parent } from '#contract/features/parents/endpoints.ts';
import { splitName } from '#contract/names.ts';
import { useMe } from '#web/lib/session.ts';
import { AddressFields, addressValues } from '#web/ui/address-fields.tsx';
import type { Member } from '#web/ui/directory/accounts.ts';
import { useDirectoryText } from '#web/ui/directory/messages/index.ts';
import {
  changedSignIn,
  hasCredentials,
  newSignIn,
  SignInFields,
  signInValues,
} from '#web/ui/directory/sign-in-fields.tsx';
import { useMemberForm } from '#web/ui/directory/use-member-form.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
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

interface ParentDialogProps {
  /** Left out to add one. */
  parent?: Parent;
  onSaved: (saved: Member, gotPassword: boolean) => void;
  onClose: () => void;
}

export function ParentDialog({ parent, onSaved, onClose }: ParentDialogProps) {
  const [{ add, form: text }, shared, ui, me] = [useText(), useDirectoryText(), useUiText(), useMe()];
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
        <FieldGroup title={shared.details} hint={shared.detailsHint}>
          <FieldRow>
            <TextField label={shared.phone} type="tel" autoComplete="off" {...form.field('phone')} />
            <TextField label={shared.birthDate} type="date" max={me.today} {...form.field('birthDate')} />
          </FieldRow>
          <AddressFields form={form} />
        </FieldGroup>
      </FormDialog>
      {resetDialog}
    </>
  );
}
