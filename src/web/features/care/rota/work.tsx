import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { qualificationNames } from '#contract/features/people/nannies/wording.ts';
import { firstDay, type Day } from '#contract/days.ts';
import { dayOfWeekday, spansText } from '#contract/hours.ts';
import { categoryOf, qualifications, workTermsOn } from '#contract/features/people/nannies/rules.ts';
import { api } from './api.ts';
import { WeekFields } from '#web/features/planning/shared/week-fields.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import { Pencil } from 'lucide-react';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import { IconButton } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Checkbox, SelectField } from '#web/ui/choice-fields.tsx';

/** Someone who has not started yet shows her first terms. */
function valuesOf(nanny: Nanny, today: Day) {
  const terms = workTermsOn(nanny.workTerms ?? [], today) ?? nanny.workTerms?.[0];
  return {
    qualification: nanny.qualification ?? ('' as const),
    weeklyHours: String(terms?.weeklyHours ?? ''),
    countsWithChildren: nanny.countsWithChildren ?? true,
    unavailable: terms?.unavailable ?? [],
    termsFrom: '',
  };
}

function WorkDialog({ nanny, onClose }: { nanny: Nanny; onClose: () => void }) {
  const text = useText().work;
  const language = useLanguage();
  const { today } = useMe();
  const form = useEditForm({
    record: nanny,
    read: ({ id }) => api.call('GET /api/nannies/{id}', { id }),
    valuesOf: (record) => valuesOf(record, today),
    async submit(values, edit) {
      const payloadOf = ({ qualification, weeklyHours, countsWithChildren, unavailable }: typeof values) => ({
        qualification: qualification || null,
        weeklyHours: weeklyHours ? Number(weeklyHours) : null,
        countsWithChildren,
        unavailable,
      });
      const changes = edit.changes(payloadOf);
      const { weeklyHours } = payloadOf(values);
      // A change is never dated before she starts, unless it says so. A date alone gives the hours shown from that day.
      const start = edit.record.workTerms?.[0]?.from;
      const termsFrom = values.termsFrom || (start && start > today ? start : undefined);
      const dated = {
        termsFrom,
        ...(values.termsFrom && !changes.unavailable && weeklyHours !== null && { weeklyHours }),
      };
      await api.call('PUT /api/nannies/{id}', { id: nanny.id, ...changes, ...dated });
      return onClose;
    },
  });
  const category = categoryOf(form.values.qualification || null);
  return (
    <FormDialog title={text.title} subtitle={nanny.name} form={form} onClose={onClose}>
      <SelectField
        label={text.qualification}
        hint={category ? text.category(category) : undefined}
        placeholder={text.notGiven}
        options={qualifications.map((value) => ({ value, label: qualificationNames[language][value] }))}
        {...form.field('qualification')}
      />
      <Checkbox label={text.countsWithChildren} {...form.field('countsWithChildren')} />
      <TextField
        label={text.weeklyHours}
        hint={text.weeklyHoursHint}
        type="number"
        min={0}
        max={60}
        step="any"
        optional
        {...form.field('weeklyHours')}
      />
      <WeekFields
        label={text.unavailable}
        name="unavailable"
        of="work"
        week={form.values.unavailable}
        errors={form.errors}
        onChange={(unavailable) => form.set({ unavailable })}
      />
      <TextField
        label={text.termsFrom}
        hint={text.termsFromHint}
        type="date"
        optional
        {...form.field('termsFrom')}
      />
    </FormDialog>
  );
}

/** A nanny's qualification and working terms, which only she and the director see. */
export function WorkSection({ nanny }: { nanny: Nanny }) {
  const text = useText().work;
  const language = useLanguage();
  const format = useFormat();
  const { managesPeople, center } = useMe();
  const [isEditing, setEditing] = useState(false);
  const { qualification = null, workTerms } = nanny;
  const category = categoryOf(qualification);
  const isEmpty = !qualification && !workTerms?.length;
  if (!workTerms || (isEmpty && !center.modules.includes('rota'))) return null;
  const edit = managesPeople && (
    <IconButton icon={Pencil} label={text.edit(nanny.name)} onClick={() => setEditing(true)} />
  );
  return (
    <Section title={text.title} actions={edit}>
      {isEmpty && <p className="text-quiet">{text.none}</p>}
      {qualification && (
        <p>
          {[qualificationNames[language][qualification], category && text.category(category)]
            .filter(Boolean)
            .join(' · ')}
        </p>
      )}
      {workTerms.toReversed().map(({ from, weeklyHours, unavailable }) => (
        <div key={from} className="text-[15px]">
          <p className="font-semibold">
            {[
              from !== firstDay && text.since(format.date(from)),
              weeklyHours !== null && text.perWeek(format.number(weeklyHours)),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {unavailable.length > 0 && (
            <p className="text-quiet">
              {text.unavailable} ·{' '}
              {unavailable
                .map((slot) => `${format.shortWeekday(dayOfWeekday(slot.weekday))} ${spansText([slot])}`)
                .join(', ')}
            </p>
          )}
        </div>
      ))}
      {isEditing && <WorkDialog nanny={nanny} onClose={() => setEditing(false)} />}
    </Section>
  );
}
