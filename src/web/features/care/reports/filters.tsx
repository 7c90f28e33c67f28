import { useSearchParams } from 'react-router';
import type { SentFilters } from '#contract/features/care/reports/endpoints.ts';
import { reportTypes } from '#contract/features/care/reports/rules.ts';
import type { Named } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { useSettled } from '#web/lib/use-settled.ts';
import { optionsOf, SelectField, Switch } from '#web/ui/choice-fields.tsx';
import { classes } from '#web/ui/classes.ts';
import { SearchField } from '#web/ui/search-field.tsx';
import { useWords } from './api.ts';
import { useText } from './messages/index.ts';

/** The filters in the address, and their controls. A child's own page offers no `choices`. */
export function useReportFilters(choices: Named[] | undefined) {
  const text = useText().filters;
  const words = useWords();
  const [, setParams] = useSearchParams();
  const [search, setSearch] = useAddressValue('q', { replace: true });
  const [type, setType] = useAddressChoice('type', ['', ...reportTypes]);
  const [period, setPeriod] = useAddressChoice('period', ['', 'recent']);
  const [child, setChild] = useAddressValue('child');
  const asked = useSettled(search);

  const filters: SentFilters = {
    q: asked.trim() || undefined,
    type: type || undefined,
    recent: period === 'recent' ? 'true' : undefined,
    childId: (choices && child) || undefined,
  };
  const hasChoice = choices !== undefined && (choices.length > 1 || child !== '');

  const controls = (
    <search className="grid grid-cols-2 items-center max-[359px]:*:col-span-2 gap-2 sm:gap-3 xl:flex print:hidden">
      <SearchField
        label={text.search}
        maxLength={limits.nameLength}
        className="col-span-2 grow"
        value={search}
        onChange={setSearch}
      />
      <SelectField
        hideLabel
        label={text.type}
        placeholder={text.anyType}
        className={classes('xl:w-44', !hasChoice && 'max-sm:col-span-2')}
        options={reportTypes.map((value) => ({ value, label: words.types[value] }))}
        value={type}
        onChange={setType}
      />
      {hasChoice && (
        <SelectField
          hideLabel
          label={text.child}
          placeholder={text.anyChild}
          className="xl:w-48"
          options={optionsOf(choices)}
          value={child}
          onChange={setChild}
        />
      )}
      <div className="shrink-0 justify-self-start pl-1 max-sm:col-span-2">
        <Switch
          label={words.recent}
          value={period === 'recent'}
          onChange={(isOn) => setPeriod(isOn ? 'recent' : '')}
        />
      </div>
    </search>
  );

  return { filters, controls, isFiltered: Object.values(filters).some(Boolean), clear: () => setParams({}) };
}
