import { useState } from 'react';
import type { AddressSuggestion } from '#contract/features/identity/geodata/endpoints.ts';
import { completions, countriesIn, frenchRegions } from '#contract/features/identity/geodata/rules.ts';
import { useLanguage } from '#web/lib/language.ts';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { SuggestingField } from '#web/ui/suggesting-field.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { FieldErrors } from '#web/ui/use-form.ts';
import { useAddressSearch } from './use-address-search.ts';

type Part = 'address' | 'postalCode' | 'city' | 'region' | 'country';

/** The position comes with a suggestion, and is sent along with the address. */
type AddressValues = Record<Part, string> & {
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

/** An address changed by hand is no longer where its suggestion was. */
const noPosition = { lat: null, lon: null, geodataRaw: null };

function valuesFrom({
  name,
  postcode,
  city,
  state,
  country,
  lat,
  lon,
  raw,
}: AddressSuggestion): AddressValues {
  const address = addressValues({ address: name, postalCode: postcode, city, region: state, country });
  return { ...address, lat, lon, geodataRaw: raw };
}

export function AddressFields({ form, context }: AddressFieldsProps) {
  const ui = useUiText();
  const language = useLanguage();
  // Only typing starts a search: an address that was saved or chosen is not sent anywhere.
  const [typed, setTyped] = useState('');
  const search = useAddressSearch(typed, context ?? 'other');
  const countries = form.values.country ? countriesIn(language).map(({ name }) => name) : [];

  const part = (name: Part) => ({
    name,
    label: ui.address[name],
    autoComplete: 'off',
    value: form.values[name],
    error: form.errors[name] || undefined,
    onChange: (value: string) => {
      form.set({ [name]: value, ...(name !== 'region' && noPosition) });
      if (name === 'address') setTyped(value);
    },
  });
  const among = (name: Part, names: string[]) => ({
    ...part(name),
    suggestions: completions(form.values[name], names),
    labelOf: (item: string) => item,
    onChoose: part(name).onChange,
  });

  return (
    <>
      <SuggestingField
        {...part('address')}
        {...search}
        labelOf={({ label }) => label}
        onChoose={(suggestion) => {
          form.set(valuesFrom(suggestion));
          setTyped('');
        }}
      />
      <div className="grid grid-cols-[7.5rem_1fr] gap-4">
        <TextField {...part('postalCode')} />
        <TextField {...part('city')} />
      </div>
      <FieldRow>
        <SuggestingField {...among('region', frenchRegions)} />
        <SuggestingField {...among('country', countries)} />
      </FieldRow>
    </>
  );
}
