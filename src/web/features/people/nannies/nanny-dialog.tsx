import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import { availabilities, maxExperience, nannyRoles } from '#contract/features/people/nannies/rules.ts';
import { addressValues } from '#web/features/identity/shared/address-fields.tsx';
import { DetailsFields } from '#web/features/people/shared/details-fields.tsx';
import type { MemberDialogProps } from '#web/features/people/shared/member-actions.tsx';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import {
  changedSignIn,
  newSignIn,
  SignInFields,
  signInValues,
} from '#web/features/people/shared/sign-in-fields.tsx';
import { useMemberForm } from '#web/features/people/shared/use-member-form.tsx';
import { useMe } from '#web/lib/session.ts';
import { CheckChips, optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Edit } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function valuesOf(nanny?: Nanny) {
  return {
    name: nanny?.name ?? '',
    role: nanny?.role ?? 'Autre',
    availability: nanny?.availability ?? 'Disponible',
    experience: String(nanny?.experience ?? 0),
    specializations: nanny?.specializations?.join(', ') ?? '',
    sectionIds: nanny?.sectionIds ?? [],
    contact: nanny?.contact ?? '',
    birthDate: String(nanny?.birthDate ?? ''),
    ...addressValues(nanny),
    ...signInValues(nanny),
  };
}

type Values = ReturnType<typeof valuesOf>;

function profileOf(values: Values) {
  const { name, role, availability, contact, birthDate, sectionIds } = values;
  return {
    sectionIds,
    name,
    role,
    availability,
    contact,
    birthDate,
    experience: Number(values.experience),
    specializations: values.specializations
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
    ...addressValues(values),
  };
}

function save(values: Values, edit?: Edit<Nanny, Values>): Promise<Nanny> {
  if (!edit) return api.call('POST /api/nannies', { ...profileOf(values), ...newSignIn(values) });
  const changes = edit.changes((given) => ({ ...profileOf(given), ...changedSignIn(given) }));
  return api.call('PUT /api/nannies/{id}', { id: edit.record.id, ...changes });
}

export function NannyDialog({ member: nanny, onSaved, onClose }: MemberDialogProps<Nanny>) {
  const text = useText();
  const ui = useUiText();
  const { managesPeople } = useMe();
  const sections = useSections();
  const { form, resetDialog } = useMemberForm({
    member: nanny,
    read: ({ id }) => api.call('GET /api/nannies/{id}', { id }),
    valuesOf,
    failure: nanny ? text.form.changeFailed : text.form.addFailed,
    save,
    onSaved: (saved) => onSaved(saved),
  });

  return (
    <>
      <FormDialog
        form={form}
        title={nanny ? text.form.edit(nanny.name) : text.add}
        submitLabel={nanny ? ui.save : ui.add}
        onClose={onClose}
      >
        <TextField
          label={text.form.name}
          autoComplete="off"
          required
          data-autofocus
          {...form.field('name')}
        />
        <FieldRow>
          <SelectField
            label={text.form.role}
            options={nannyRoles.map((value) => ({ value, label: text.roles[value] }))}
            {...form.field('role')}
          />
          <TextField
            label={text.form.experience}
            type="number"
            min={0}
            max={maxExperience}
            step="any"
            required
            {...form.field('experience')}
          />
        </FieldRow>
        <RadioChips
          label={text.form.availability}
          options={availabilities.map((value) => ({ value, label: text.availabilities[value] }))}
          required
          {...form.field('availability')}
        />
        <TextField
          label={text.form.specializations}
          hint={text.form.specializationsHint}
          optional
          {...form.field('specializations')}
        />
        {managesPeople && sections.length > 0 && (
          <CheckChips
            label={text.form.sections}
            hint={text.form.sectionsHint}
            options={optionsOf(sections)}
            {...form.field('sectionIds')}
          />
        )}
        <SignInFields
          form={form}
          member={form.record}
          link="nannyId"
          onChooseAccount={(name) => form.set({ name: form.values.name || name })}
        />
        <DetailsFields form={form} phone={form.field('contact')} birthDate={form.field('birthDate')} />
      </FormDialog>
      {resetDialog}
    </>
  );
}
