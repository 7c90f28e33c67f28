import { vaccineStatuses, type VaccineStatus } from '#contract/features/safety/rules.ts';
import { limits } from '#contract/limits.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api, finish, type SheetDialogProps } from '../api.ts';
import { useText } from '../messages/index.ts';

export function HealthDialog({ sheet, onClose }: SheetDialogProps) {
  const [text, { today }] = [useText().health, useMe()];
  const form = useForm({
    initial: {
      doctorName: sheet.doctorName ?? '',
      doctorPhone: sheet.doctorPhone ?? '',
      carePlan: sheet.carePlan ?? '',
      carePlanUntil: sheet.carePlanUntil ?? '',
      vaccineStatus: sheet.vaccineStatus,
      vaccineCheckedOn: sheet.vaccineCheckedOn ?? '',
      vaccineDeadline: sheet.vaccineDeadline ?? '',
    },
    async submit(values) {
      await api.call('PUT /api/children/{id}/safety', { id: sheet.childId, ...values });
      await finish(onClose, text.saved);
    },
  });
  const { carePlan, vaccineStatus } = form.values;
  const setStatus = (status: VaccineStatus) =>
    form.set({ vaccineStatus: status, vaccineCheckedOn: today, vaccineDeadline: '' });

  return (
    <FormDialog form={form} title={text.editTitle} subtitle={sheet.name} onClose={onClose}>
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
