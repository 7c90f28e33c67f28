import type { ComponentProps } from 'react';
import { AddressFields } from '#web/features/identity/shared/address-fields.tsx';
import { useMe } from '#web/lib/session.ts';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useDirectoryText } from './messages/index.ts';

interface DetailsFieldsProps {
  form: ComponentProps<typeof AddressFields>['form'];
  phone: Bound<string>;
  birthDate: Bound<string>;
}

/** The optional end of a person's form: phone, birth date and address. */
export function DetailsFields({ form, phone, birthDate }: DetailsFieldsProps) {
  const text = useDirectoryText();
  const { today } = useMe();
  return (
    <FieldGroup title={text.details} hint={text.detailsHint}>
      <FieldRow>
        <TextField label={text.phone} type="tel" autoComplete="off" {...phone} />
        <TextField label={text.birthDate} type="date" max={today} {...birthDate} />
      </FieldRow>
      <AddressFields form={form} />
    </FieldGroup>
  );
}
