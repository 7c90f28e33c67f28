import { useFollowedChildren } from '#web/features/people/shared/followed-children.ts';
import { useState } from 'react';
import type { Day } from '#contract/days.ts';
import type { Absence, ReviewedAbsence } from '#contract/features/planning/absences/endpoints.ts';
import { absenceReasons, type AbsenceReason } from '#contract/features/planning/absences/rules.ts';
import { messageOf } from '#web/lib/api.ts';
import { Button } from '#web/ui/button.tsx';
import { Checkbox, optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import type { Bound } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PeriodFields } from './period.tsx';

interface Values extends Record<'childId' | 'firstDay' | 'lastDay', string> {
  reason: AbsenceReason;
  excused: boolean;
}

const decisionOf = ({ firstDay, lastDay, reason, excused }: Values) => ({
  firstDay,
  lastDay,
  reason,
  excused,
});

function ChildField(field: Bound<string>) {
  const { fields } = useText();
  const ui = useUiText();
  const children = useFollowedChildren();
  return (
    <SelectField
      label={fields.child}
      required
      placeholder={children.isPending ? ui.loading : ui.choose}
      options={optionsOf(children.data ?? [])}
      {...field}
      error={children.isError ? messageOf(children.error) : field.error}
    />
  );
}

interface AbsenceDialogProps {
  /** Left out for a new one, which starts on `day`. */
  absence?: ReviewedAbsence;
  day: Day;
  waitingDays: number;
  onClose: () => void;
}

export function AbsenceDialog({ absence, day, waitingDays, onClose }: AbsenceDialogProps) {
  const { review: text, fields, reasons } = useText();
  const ui = useUiText();
  const [isDeleting, setDeleting] = useState(false);

  const form = useEditForm({
    record: absence as (Absence & { excused: boolean }) | undefined,
    read: ({ id }) => api.call('GET /api/absences/{id}', { id }),
    valuesOf: (saved): Values =>
      saved ?? { childId: '', firstDay: day, lastDay: day, reason: 'illness', excused: false },
    async submit(values, edit) {
      await (edit
        ? api.call('PUT /api/absences/{id}', { id: edit.record.id, ...edit.changes(decisionOf) })
        : api.call('POST /api/absences', values));
      toast(text.saved);
      return onClose;
    },
  });

  function effectOf({ reason, excused }: Values): string {
    if (excused || reason === 'hospitalisation' || reason === 'exclusion') return text.effects.deducted;
    if (reason !== 'certified_illness') return text.effects.billed;
    return waitingDays === 0 ? text.effects.deducted : text.effects.waiting(waitingDays);
  }

  const deleteButton = absence && (
    <Button variant="dangerQuiet" onClick={() => setDeleting(true)}>
      {ui.delete}
    </Button>
  );
  return (
    <>
      <FormDialog
        title={absence ? absence.child.name : text.add}
        form={form}
        extraAction={deleteButton}
        onClose={onClose}
      >
        {!absence && <ChildField {...form.field('childId')} />}
        <PeriodFields first={form.field('firstDay')} last={form.field('lastDay')} />
        <RadioChips
          label={fields.reason}
          options={absenceReasons.map((value) => ({ value, label: reasons[value] }))}
          {...form.field('reason')}
        />
        <Checkbox label={text.excuse} {...form.field('excused')} />
        <Notice>{effectOf(form.values)}</Notice>
      </FormDialog>
      {absence && isDeleting && (
        <ConfirmDialog
          title={text.deleteTitle}
          submitLabel={ui.delete}
          isDangerous
          onConfirm={() =>
            api.call('DELETE /api/absences/{id}', { id: absence.id }).then(() => {
              toast(text.deleted);
              onClose();
            })
          }
          onClose={() => setDeleting(false)}
        >
          <p>{text.deleteHint}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
