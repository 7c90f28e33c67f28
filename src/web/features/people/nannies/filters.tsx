import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import { availabilities, seniorYears } from '#contract/features/people/nannies/rules.ts';
import { matches } from '#contract/names.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { useText } from './messages/index.ts';

const levelOf = ({ experience = 0, role }: Nanny) => role && (experience < seniorYears ? 'junior' : 'senior');

/** The search and the filters. A nanny is told only her own availability and experience, so those match no colleague. */
export function useNannyFilters() {
  const text = useText();
  const [search, setSearch] = useAddressValue('q', { replace: true });
  const [availability, setAvailability] = useAddressChoice('availability', ['', ...availabilities]);
  const [level, setLevel] = useAddressChoice('experience', ['', 'junior', 'senior']);

  const isShown = (nanny: Nanny) =>
    matches(search, nanny.name, nanny.contact) &&
    (!availability || nanny.availability === availability) &&
    (!level || levelOf(nanny) === level);

  const controls = (
    <search className="grid grid-cols-2 gap-2 sm:gap-3 md:grid-cols-[1fr_13rem_15rem]">
      <SearchField
        label={text.filters.search}
        className="max-md:col-span-2"
        value={search}
        onChange={setSearch}
      />

      <SelectField
        hideLabel
        label={text.filters.availability}
        placeholder={text.filters.anyAvailability}
        options={availabilities.map((value) => ({ value, label: text.availabilities[value] }))}
        value={availability}
        onChange={setAvailability}
      />
      <SelectField
        hideLabel
        label={text.filters.experience}
        placeholder={text.filters.anyExperience}
        options={[
          { value: 'junior', label: text.filters.junior(seniorYears) },
          { value: 'senior', label: text.filters.senior(seniorYears) },
        ]}
        value={level}
        onChange={setLevel}
      />
    </search>
  );
  return { isShown, controls };
}
