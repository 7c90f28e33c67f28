import type { SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { vaccineStatuses, type VaccineStatus } from '#contract/features/care/safety/limits.ts';
import { limits } from '#contract/limits.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api, readSheet, type SheetDialogProps } from '../api.ts';
import { useText } from '../messages/index.ts';

function valuesOf(sheet: SafetySheet) {
  return {
    allergies: sheet.allergies ?? '',
    diet: sheet.diet ?? '',
    doctorName: sheet.doctorName ?? '',
    doctorPhone: sheet.doctorPhone ?? '',
    carePlan: sheet.carePlan ?? '',
    carePlanUntil: sheet.carePlanUntil ?? '',
    vaccineStatus: sheet.vaccineStatus,
    vaccineCheckedOn: sheet.vaccineCheckedOn ?? '',
    vaccineDeadline: sheet.vaccineDeadline ?? '',
  };
}

export function HealthDialog({ sheet, onClose }: SheetDialogProps) {
  const { health: text, allergies, diet } = useText();
  const { today } = useMe();
  const form = useEditForm({
    record: sheet,
    read: ({ childId }) => readSheet(childId),
    valuesOf,
    async submit({ vaccineCheckedOn, vaccineDeadline }, edit) {
      const changes = edit.changes((values) => values);
      // A new status does not inherit the dates of the old one, even when they are the same.
      const dates = changes.vaccineStatus && { vaccineCheckedOn, vaccineDeadline };
      await api.call('PUT /api/children/{id}/safety', { id: sheet.childId, ...changes, ...dates });
      toast(text.saved);
      return onClose;
    },
  });
  const { carePlan, vaccineStatus } = form.values;
  const setStatus = (status: VaccineStatus) =>
    form.set({ vaccineStatus: status, vaccineCheckedOn: today, vaccineDeadline: '' });

  return (
    <FormDialog form={form} title={text.editTitle} subtitle={sheet.name} onClose={onClose}>
      <TextArea
        label={allergies}
        optional
        rows={2}
        maxLength={limits.commentLength}
        {...form.field('allergies')}
      />
      <TextField label={diet} optional maxLength={limits.nameLength} {...form.field('diet')} />
      <FieldRow>
        <TextField label={text.doctor} optional maxLength={limits.nameLength} {...form.field('doctorName')} />
        <TextField
          label={text.doctorPhone}
          optional
          type="tel"
          autoComplete="off"
          {...form.field('doctorPhone')}
        />
      </FieldRow>
      <FieldGroup title={text.carePlan}>
        <TextArea
          label={text.carePlanLabel}
          hint={text.carePlanHint}
          maxLength={limits.commentLength}
          {...form.field('carePlan')}
        />
        {carePlan && (
          <TextField label={text.carePlanUntil} optional type="date" {...form.field('carePlanUntil')} />
        )}
      </FieldGroup>
      <FieldGroup title={text.vaccines} hint={text.vaccinesHint}>
        <RadioChips
          label={text.status}
          options={vaccineStatuses.map((value) => ({ value, label: text.statuses[value] }))}
          {...form.field('vaccineStatus')}
          onChange={setStatus}
        />
        {vaccineStatus !== 'unchecked' && (
          <FieldRow>
            <TextField label={text.checkedOn} type="date" required {...form.field('vaccineCheckedOn')} />
            <TextField
              label={text.deadline}
              optional
              type="date"
              hint={vaccineStatus === 'provisional' ? text.provisionalHint : text.deadlineHint}
              {...form.field('vaccineDeadline')}
            />
          </FieldRow>
        )}
      </FieldGroup>
    </FormDialog>
  );
}
