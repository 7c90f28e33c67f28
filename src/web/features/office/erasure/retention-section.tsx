import { useQuery } from '@tanstack/react-query';
import { Archive } from 'lucide-react';
import { useState } from 'react';
import type { ArchivedPerson } from '#contract/features/office/erasure/endpoints.ts';
import { retentionYears } from '#contract/features/office/erasure/rules.ts';
import { matches } from '#contract/names.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { ArchivedRow } from './archived-row.tsx';
import { useText } from './messages/index.ts';

const choices = Array.from(
  { length: retentionYears.max - retentionYears.min + 1 },
  (_, index) => retentionYears.min + index,
);

function PeriodForm({ years }: { years: number }) {
  const text = useText().retention;
  const ui = useUiText();
  const form = useEditForm({
    record: { years },
    read: () => api.call('GET /api/retention'),
    valuesOf: (saved) => ({ years: String(saved.years) }),
    async submit(values, edit) {
      await api.call('PUT /api/retention', {
        years: Number(values.years),
        was: { years: edit.record.years },
      });
      toast(text.saved);
    },
  });
  const options = choices.map((choice) => ({ value: String(choice), label: text.years(choice) }));
  return (
    <Form form={form}>
      <div className="flex items-end gap-3">
        <SelectField label={text.label} options={options} className="w-52" {...form.field('years')} />
        {form.isDirty && <SubmitButton form={form}>{ui.save}</SubmitButton>}
      </div>
    </Form>
  );
}

/** A shorter list is read at a glance. */
const searchFrom = 8;

function ArchivedList({ archived }: { archived: ArchivedPerson[] }) {
  const text = useText().retention;
  const [search, setSearch] = useState('');
  if (archived.length === 0) return <EmptyState icon={Archive} title={text.empty} text={text.emptyHint} />;
  const shown = archived.filter(({ name }) => matches(search, name));
  return (
    <>
      {(archived.length >= searchFrom || search) && (
        <SearchField label={text.search} value={search} onChange={setSearch} />
      )}
      {shown.length === 0 && <p className="text-quiet">{text.noMatch}</p>}
      <ul aria-label={text.list} className="-mb-3 divide-y border-t empty:hidden">
        {shown.map((person) => (
          <ArchivedRow key={person.id} person={person} />
        ))}
      </ul>
    </>
  );
}

export function RetentionSection() {
  const text = useText().retention;
  const query = useQuery(api.query('GET /api/retention'));
  return (
    <Section title={text.title} hint={text.hint}>
      <Loaded query={query}>
        {({ years, archived }) => (
          <>
            <PeriodForm years={years} />
            <ArchivedList archived={archived} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
