import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import { availabilities, maxExperience } from '#contract/features/people/nannies/rules.ts';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { joinName } from '#contract/names.ts';
import { AddressFields, addressValues } from '#web/features/identity/shared/address-fields.tsx';
import { CurrentPasswordField, hasNewEmail } from '#web/features/people/shared/sign-in-fields.tsx';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm, type Edit } from '#web/ui/use-edit-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

/** One person may be a parent and a nanny, or neither. */
interface Records {
  me: Me;
  parent?: Parent;
  nanny?: Nanny;
}

export async function readRecords({ parentId, nannyId }: Me): Promise<Records> {
  const [me, parent, nanny] = await Promise.all([
    api.call('GET /api/user/me'),
    parentId ? api.call('GET /api/parent/{id}', { id: parentId }) : undefined,
    nannyId ? api.call('GET /api/nannies/{id}', { id: nannyId }) : undefined,
  ]);
  return { me, parent, nanny };
}

function valuesOf({ me, parent, nanny }: Records) {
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
    currentPassword: '',
    ...addressValues(profile),
  };
}

type Values = ReturnType<typeof valuesOf>;

function detailsOf({ email, currentPassword, birthDate, lat, lon, geodataRaw, ...rest }: Values) {
  return { email, currentPassword, birthDate, lat, lon, geodataRaw, ...addressValues(rest) };
}

async function save({ record: { me, parent, nanny }, changes }: Edit<Records, Values>): Promise<void> {
  if (parent) {
    const payloadOf = (values: Values) => {
      const { firstName, lastName, phone } = values;
      return { firstName, lastName, phone, ...detailsOf(values) };
    };
    await api.call('PUT /api/parent/{id}', { id: parent.id, ...changes(payloadOf, parent) });
  }
  if (nanny) {
    const payloadOf = (values: Values) => ({
      name: parent ? joinName(values) : values.name,
      availability: values.availability,
      experience: Number(values.experience),
      contact: values.contact,
      birthDate: values.birthDate,
      ...addressValues(values),
      // The address to sign in with is the account's, which a parent's record has just changed.
      ...(!parent && { email: values.email, currentPassword: values.currentPassword }),
    });
    await api.call('PUT /api/nannies/{id}', { id: nanny.id, ...changes(payloadOf, nanny) });
  }
  if (!parent && !nanny) {
    const payloadOf = (values: Values) => ({ name: values.name, phone: values.phone, ...detailsOf(values) });
    await api.call('PUT /api/user/me', changes(payloadOf, me));
  }
}

export function ProfileDialog({ records, onClose }: { records: Records; onClose: () => void }) {
  const { profile: text, fields, demoLocked } = useText();
  const me = useMe();
  const { parent, nanny } = records;
  const form = useEditForm({
    record: records,
    read: () => readRecords(me),
    valuesOf,
    failure: text.failed[parent ? 'parent' : nanny ? 'nanny' : 'user'],
    async submit(_values, edit) {
      await save(edit);
      toast(text.saved);
      return onClose;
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
      {hasNewEmail(form.values, form.initial) && <CurrentPasswordField {...form.field('currentPassword')} />}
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
