import { FieldRow } from './form.tsx';
import { useUiText } from './messages/index.ts';
import { TextField } from './text-fields.tsx';
import type { FieldErrors } from './use-form.ts';

type Part = 'address' | 'postalCode' | 'city' | 'region' | 'country';

/** The position comes with a suggestion, and is sent along with the address. */
export type AddressValues = Record<Part, string> & {
  lat?: number | null;
  lon?: number | null;
  geodataRaw?: unknown;
};

/** A form's initial address, from a record or empty. */
export function addressValues(record: Partial<Record<Part, string | null>> = {}): AddressValues {
  return {
    address: record.address ?? '',
    postalCode: record.postalCode ?? '',
    city: record.city ?? '',
    region: record.region ?? '',
    country: record.country ?? '',
  };
}

interface AddressFieldsProps {
  form: { values: AddressValues; errors: FieldErrors; set: (changes: Partial<AddressValues>) => void };
  /** Signing up and the settings each pace and filter suggestions in their own way. */
  context?: 'register' | 'settings';
}

export function AddressFields({ form }: AddressFieldsProps) {
  const ui = useUiText();
  const part = (name: Part) => ({
    name,
    label: ui.address[name],
    value: form.values[name],
    error: form.errors[name] || undefined,
    onChange: (value: string) => form.set({ [name]: value }),
  });
  return (
    <>
      <TextField {...part('address')} autoComplete="off" />
      <div className="grid grid-cols-[7.5rem_1fr] gap-4">
        <TextField {...part('postalCode')} autoComplete="off" />
        <TextField {...part('city')} autoComplete="off" />
      </div>
      <FieldRow>
        <TextField {...part('region')} autoComplete="off" />
        <TextField {...part('country')} autoComplete="off" />
      </FieldRow>
    </>
  );
}
