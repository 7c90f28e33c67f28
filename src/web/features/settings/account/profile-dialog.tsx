import type { Me } from '#contract/features/accounts/endpoints.ts';
import type { Nanny } from '#contract/features/nannies/endpoints.ts';
import { availabilities, maxExperience } from '#contract/features/nannies/rules.ts';
import type { Parent } from '#contract/features/parents/endpoints.ts';
import { joinName } from '#contract/names.ts';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { AddressFields, addressValues } from '#web/ui/address-fields.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

/** One person may have both, or neither. */
export interface Records {
  parent?: Parent;
  nanny?: Nanny;
}

function valuesOf(me: Me, { parent, nanny }: Records) {
  const profile = parent ?? nanny ?? me;
  return {
    name: profile.name,
    firstName: parent?.firstName ?? '',
    lastName: parent?.lastName ?? '',
    email: profile.email ?? me.email,
    phone: (parent ?? me).phone ?? '',
    contact: nanny?.contact ?? '',
    birthDate: String(profile.birthDate ?? ''),
    availability: nanny?.availability ?? 'Disponible',
    experience: String(nanny?.experience ?? 0),
    ...addressValues(profile),
  };
}

async function save({ parent, nanny }: Records, values: ReturnType<typeof valuesOf>): Promise<void> {
  const { name, firstName, lastName, phone, contact, availability, experience, ...shared } = values;
  if (parent)
    await api.call('PUT /api/parent/{id}', { id: parent.id, firstName, lastName, phone, ...shared });
  if (nanny) {
    const job = { availability, experience: Number(experience), contact };
    await api.call('PUT /api/nannies/{id}', {
      id: nanny.id,
      name: parent ? joinName(values) : name,
      ...job,
      ...shared,
    });
  }
  if (!parent && !nanny) await api.call('PUT /api/user/me', { name, phone, ...shared });
}

export function ProfileDialog({ records, onClose }: { records: Records; onClose: () => void }) {
  const [{ profile: text, fields, demoLocked }, me] = [useText(), useMe()];
  const { parent, nanny } = records;
  const form = useForm({
    initial: valuesOf(me, records),
    failure: text.failed[parent ? 'parent' : nanny ? 'nanny' : 'user'],
    async submit(values) {
      await save(records, values);
      await refresh();
      toast(text.saved);
      onClose();
    },
  });
  const phoneField = parent || !nanny ? 'phone' : 'contact';

  return (
    <FormDialog title={text.edit} form={form} onClose={onClose}>
      {parent ? (
        <FieldRow>
          <TextField
            label={fields.firstName}
            autoComplete="given-name"
            required
            {...form.field('firstName')}
          />
          <TextField
            label={fields.lastName}
            autoComplete="family-name"
            required
            {...form.field('lastName')}
          />
        </FieldRow>
      ) : (
        <TextField label={fields.name} autoComplete="name" required {...form.field('name')} />
      )}
      <TextField
        label={fields.email}
        hint={me.center.isDemo ? demoLocked : text.emailHint}
        type="email"
        autoComplete="email"
        required
        disabled={me.center.isDemo}
        {...form.field('email')}
      />
      <FieldRow>
        <TextField label={fields.phone} type="tel" autoComplete="tel" optional {...form.field(phoneField)} />
        <TextField
          label={fields.birthDate}
          type="date"
          max={me.today}
          optional
          {...form.field('birthDate')}
        />
      </FieldRow>
      {nanny && (
        <>
          <RadioChips
            label={text.availability}
            options={availabilities.map((value) => ({ value, label: text.availabilities[value] }))}
            {...form.field('availability')}
          />
          <FieldRow>
            <TextField
              label={text.experience}
              type="number"
              step="any"
              min={0}
              max={maxExperience}
              required
              {...form.field('experience')}
            />
            {parent && <TextField label={text.workPhone} type="tel" optional {...form.field('contact')} />}
          </FieldRow>
        </>
      )}
      <AddressFields form={form} context="settings" />
    </FormDialog>
  );
}
