import { useQuery } from '@tanstack/react-query';
import { Pencil, Shapes } from 'lucide-react';
import { useState } from 'react';
import { assumedHours } from '#contract/features/identity/centers/rules.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { dayOfWeekday, spansOn, spansText, type Slot } from '#contract/hours.ts';
import { groupsOf } from '#contract/lists.ts';
import { StartField, DatedTerms } from '#web/features/planning/shared/dated-terms.tsx';
import { WeekFields } from '#web/features/planning/shared/week-fields.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function OpeningDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const text = useText().opening;
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: ({ openingHours }) => ({ openingHours: openingHours ?? assumedHours, openingHoursFrom: '' }),
    check: ({ openingHours }) => ({ openingHours: openingHours.length === 0 && text.noDay }),
    async submit(values, { record }) {
      await api.call('PUT /api/centers/settings', { ...values, was: { openingHours: record.openingHours } });
      toast(text.saved);
      return onClose;
    },
  });
  const { value, ...field } = form.field('openingHours');
  return (
    <FormDialog form={form} title={text.title} subtitle={text.hint} onClose={onClose}>
      <WeekFields of="opening" label={text.days} week={value} errors={form.errors} {...field} />
      {settings.openingHours && <StartField {...form.field('openingHoursFrom')} />}
    </FormDialog>
  );
}

export function OpeningSection() {
  const text = useText().opening;
  const ui = useUiText();
  const format = useFormat();
  const query = useQuery(api.query('GET /api/centers/settings'));
  const [isEditing, setEditing] = useState(false);

  function weekText(week: Slot[]): string {
    const days = [...new Set(week.map(({ weekday }) => weekday))];
    const hoursOf = (weekday: number) => spansText(spansOn(week, weekday));
    const namesOf = (alike: number[]) =>
      capitalise(format.list(alike.map((day) => format.weekday(dayOfWeekday(day)))));
    return groupsOf(days, hoursOf)
      .map((alike) => `${namesOf(alike)}, ${hoursOf(alike[0])}.`)
      .join(' ');
  }

  const edit = (
    <Button icon={Pencil} aria-label={text.edit} disabled={!query.data} onClick={() => setEditing(true)}>
      {ui.edit}
    </Button>
  );
  return (
    <Section title={text.title} hint={text.hint} actions={edit}>
      <Loaded query={query} skeleton={<Skeleton className="h-6" />}>
        {({ openingHours, openingTerms }) => (
          <>
            <p className={openingHours ? 'font-medium' : 'text-quiet'}>
              {openingHours ? weekText(openingHours) : text.unset}
            </p>
            <DatedTerms
              terms={openingTerms.filter(({ hours }) => hours)}
              describe={({ hours }) => weekText(hours ?? [])}
            />
          </>
        )}
      </Loaded>
      <ButtonLink to="/planning/sections" variant="quiet" icon={Shapes} className="-ml-4 self-start">
        {text.sections}
      </ButtonLink>
      {isEditing && query.data && <OpeningDialog settings={query.data} onClose={() => setEditing(false)} />}
    </Section>
  );
}
