import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { splitName } from '#contract/names.ts';
import { addressValues } from '#web/features/identity/shared/address-fields.tsx';
import { DetailsFields } from '#web/features/people/shared/details-fields.tsx';
import type { MemberDialogProps } from '#web/features/people/shared/member-actions.tsx';
import {
  changedSignIn,
  hasCredentials,
  newSignIn,
  SignInFields,
  signInValues,
} from '#web/features/people/shared/sign-in-fields.tsx';
import { useMemberForm } from '#web/features/people/shared/use-member-form.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Edit } from '#web/ui/use-edit-form.ts';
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

type Values = ReturnType<typeof valuesOf>;

function profileOf(values: Values) {
  const { firstName, lastName, phone, birthDate, lat, lon, geodataRaw } = values;
  return { firstName, lastName, phone, birthDate, lat, lon, geodataRaw, ...addressValues(values) };
}

function save(values: Values, edit?: Edit<Parent, Values>): Promise<Parent> {
  if (!edit) return api.call('POST /api/parent', { ...profileOf(values), ...newSignIn(values) });
  const changes = edit.changes((given) => ({ ...profileOf(given), ...changedSignIn(given) }));
  return api.call('PUT /api/parent/{id}', { id: edit.record.id, ...changes });
}

export function ParentDialog({ member: parent, onSaved, onClose }: MemberDialogProps<Parent>) {
  const { add, form: text } = useText();
  const ui = useUiText();
  const { form, resetDialog } = useMemberForm({
    member: parent,
    read: ({ id }) => api.call('GET /api/parent/{id}', { id }),
    valuesOf,
    failure: parent ? text.changeFailed : text.addFailed,
    check(values) {
      const lacksName = !values.firstName.trim() || !values.lastName.trim();
      return hasCredentials(values)
        ? { form: (lacksName || !values.email.trim()) && text.required }
        : { form: lacksName && text.namesRequired };
    },
    save,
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
          member={form.record}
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
