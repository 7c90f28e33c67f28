import type { ComponentProps } from 'react';
import { useMe } from '#web/lib/session.ts';
import { AddressFields } from '../address-fields.tsx';
import { FieldGroup, FieldRow } from '../form.tsx';
import { TextField } from '../text-fields.tsx';
import type { Bound } from '../use-form.ts';
import { useDirectoryText } from './messages/index.ts';

interface DetailsFieldsProps {
  form: ComponentProps<typeof AddressFields>['form'];
  phone: Bound<string>;
  birthDate: Bound<string>;
}

/** The optional end of a person's form: phone, birth date and address. */
export function DetailsFields({ form, phone, birthDate }: DetailsFieldsProps) {
  const [text, { today }] = [useDirectoryText(), useMe()];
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
