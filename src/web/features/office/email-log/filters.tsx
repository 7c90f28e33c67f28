import { addMonths, monthOf, type Month } from '#contract/days.ts';
import { emailStatuses } from '#contract/features/office/email-log/rules.ts';
import { capitalise } from '#contract/format.ts';
import { limits } from '#contract/limits.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { useText } from './messages/index.ts';
import type { View } from './use-view.ts';

/** Newest first, with the one that the address names even if it has no mail. */
function monthsToOffer(first: Month, last: Month, chosen?: Month): Month[] {
  const months = new Set(chosen && [chosen]);
  for (let month = first; month <= last; month = addMonths(month, 1)) months.add(month);
  return [...months].toSorted().toReversed();
}

export function Filters({ view, firstMonth }: { view: View; firstMonth?: Month | null }) {
  const text = useText();
  const format = useFormat();
  const thisMonth = monthOf(useMe().today);
  const { q = '', month, status } = view.filters;
  const months = monthsToOffer(firstMonth ?? thisMonth, thisMonth, month);
  return (
    <search className="grid grid-cols-2 gap-2 max-[359px]:*:col-span-2 md:grid-cols-[1fr_12rem_12rem] md:gap-3">
      <SearchField
        label={text.filters.search}
        className="max-md:col-span-2"
        maxLength={limits.nameLength}
        value={q}
        onChange={(value) => view.filterBy('q', value)}
      />
      <SelectField<string>
        label={text.filters.month}
        hideLabel
        placeholder={text.filters.allMonths}
        options={months.map((value) => ({ value, label: capitalise(format.month(value)) }))}
        value={month ?? ''}
        onChange={(value) => view.filterBy('month', value)}
      />
      <SelectField<string>
        label={text.filters.status}
        hideLabel
        placeholder={text.filters.allStatuses}
        options={emailStatuses.map((value) => ({ value, label: text.statuses[value] }))}
        value={status ?? ''}
        onChange={(value) => view.filterBy('status', value)}
      />
    </search>
  );
}
