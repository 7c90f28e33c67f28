import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { useMe } from '#web/lib/session.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { limits } from '#contract/limits.ts';
import { api } from './api.ts';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { SelectField, optionsOf } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import type { Application } from '#contract/features/office/admissions/endpoints.ts';
import { useText } from './messages/index.ts';
import { FamilyFields, WishFields } from './request/fields.tsx';
import { familyValues, wishValues } from './request/values.ts';

interface ApplicationFormProps {
  edited?: Application;
  /** For a new request, the one whose family it joins. */
  sibling?: Application;
  hasSiblings?: boolean;
  onClose: () => void;
}

export function ApplicationForm({ edited, sibling, hasSiblings = false, onClose }: ApplicationFormProps) {
  const text = useText();
  const { today } = useMe();
  const sections = useSections();
  const form = useEditForm({
    record: edited,
    read: ({ id }) => api.call('GET /api/applications/{id}', { id }),
    valuesOf: (saved) => ({
      ...wishValues(saved ?? (sibling && { ...sibling, childName: '', hasDisability: false })),
      ...familyValues(saved ?? sibling),
      sectionId: saved?.sectionId ?? '',
      priority: String(saved?.priority ?? ''),
      requestedOn: (saved?.requestedOn ?? today) as string,
      notes: saved?.notes ?? '',
    }),
    async submit(values, edit) {
      const payloadOf = (given: typeof values) => ({
        ...given,
        priority: given.priority === '' ? null : Number(given.priority),
      });
      await (edit
        ? api.call('PUT /api/applications/{id}', { id: edit.record.id, ...edit.changes(payloadOf) })
        : api.call('POST /api/applications', { ...payloadOf(values), siblingOf: sibling?.id }));
      toast(text.saved);
      return onClose;
    },
  });
  const { values, errors, set: onChange } = form;

  return (
    <FormDialog title={edited?.childName ?? text.add} width="wide" form={form} onClose={onClose}>
      <WishFields asksDisability {...{ values, errors, onChange }} />
      <FamilyFields
        asksSingleParent
        hasSiblings={hasSiblings || sibling !== undefined}
        leastGuardians={0}
        {...{ values, errors, onChange }}
      />
      <FieldGroup title={text.forDirection}>
        <FieldRow>
          <TextField
            label={text.columns.requestedOn}
            type="date"
            required
            max={today}
            {...form.field('requestedOn')}
          />
          <TextField
            label={text.priority}
            hint={text.priorityHint}
            type="number"
            min={-1000}
            max={1000}
            optional
            {...form.field('priority')}
          />
        </FieldRow>
        {sections.length > 0 && (
          <SelectField
            label={text.section}
            placeholder={text.byAge}
            options={optionsOf(sections)}
            {...form.field('sectionId')}
          />
        )}
        <TextArea label={text.notes} optional maxLength={limits.textLength} {...form.field('notes')} />
      </FieldGroup>
    </FormDialog>
  );
}
