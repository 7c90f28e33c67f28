import { SearchX } from 'lucide-react';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { ageInDays, groups } from '#contract/features/people/children/rules.ts';
import { matches } from '#contract/names.ts';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSections, useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { useLayout } from '#web/ui/layout-switch.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { CardGrid } from '#web/ui/person-card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { ChildCard } from './child-card.tsx';
import { ChildTable } from './child-table.tsx';
import { useText } from './messages/index.ts';
import { groupOptions } from './wording.ts';

const sorts = ['name', 'age'] as const;

export function CardsSkeleton({ withFilters }: { withFilters?: boolean }) {
  return (
    <>
      {withFilters && <Skeleton className="mb-2 h-24 sm:h-11" />}
      <CardGrid>
        <Skeleton className="h-96" count={withFilters ? 3 : 2} />
      </CardGrid>
    </>
  );
}

export function ChildCards({ shown }: { shown: Child[] }) {
  return (
    <CardGrid>
      {shown.map((child) => (
        <ChildCard key={child.id} child={child} />
      ))}
    </CardGrid>
  );
}

/** `all` comes sorted by name. */
export function SearchableChildren({
  all,
  isTable,
  toggle,
}: { all: Child[] } & ReturnType<typeof useLayout>) {
  const text = useText();
  const { today } = useMe();
  const [search, setSearch] = useAddressValue('q', { replace: true });
  const [group, setGroup] = useAddressChoice('group', ['', ...groups]);
  const [sort, setSort] = useAddressChoice('sort', sorts);

  const [consent, setConsent] = useAddressChoice('consent', ['', 'unknown']);
  const sections = useSections();
  const choice = useSectionChoice(consent ? [] : sections);
  const found = all.filter(
    (child) =>
      (!consent || child.photoConsent === null) &&
      (!choice.section || child.section?.id === choice.section.id) &&
      matches(search, child.name) &&
      (!group || child.group === group),
  );
  const shown = sort === 'age' ? found.toSorted((a, b) => ageInDays(a, today) - ageInDays(b, today)) : found;

  const Listed = isTable ? ChildTable : ChildCards;

  function clear(): void {
    choice.choose('');
    setGroup('');
    setConsent('');
    setSearch('');
  }

  return (
    <>
      <search className="grid grid-cols-[5fr_4fr] gap-2 max-[359px]:*:col-span-2 sm:grid-cols-[1fr_13rem_12.5rem] md:auto-cols-max md:grid-flow-col print:hidden">
        <SearchField
          label={text.filters.search}
          className="max-sm:col-span-2"
          value={search}
          onChange={setSearch}
        />
        <SelectField
          hideLabel
          label={text.filters.group}
          placeholder={text.filters.allGroups}
          options={groupOptions(text)}
          value={group}
          onChange={setGroup}
        />
        {!isTable && (
          <SelectField
            hideLabel
            label={text.filters.sort}
            options={sorts.map((value) => ({ value, label: text.filters.sorts[value] }))}
            value={sort}
            onChange={setSort}
          />
        )}
        {isTable && choice.offered.length > 0 && (
          <SelectField
            hideLabel
            label={text.table.section}
            placeholder={text.table.allSections}
            options={optionsOf(choice.offered)}
            value={choice.section?.id ?? ''}
            onChange={choice.choose}
          />
        )}
        {toggle}
        <output className="sr-only">{text.filters.count(shown.length)}</output>
      </search>
      {!isTable && <SectionFilter {...choice} />}
      {consent && (
        <Notice action={<Button onClick={clear}>{text.filters.clear}</Button>}>
          {text.table.consentAwaited}
        </Notice>
      )}
      {shown.length > 0 ? (
        <Listed shown={shown} />
      ) : (
        <EmptyState
          icon={SearchX}
          title={text.empty.title}
          text={text.empty.filtered}
          action={<Button onClick={clear}>{text.filters.clear}</Button>}
        />
      )}
    </>
  );
}
