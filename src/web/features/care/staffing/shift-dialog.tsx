import { useState } from 'react';
import type { Day } from '#contract/days.ts';
import type { Shift } from '#contract/features/care/staffing/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

export interface ShiftSubject {
  person: Named & { isNanny?: boolean };
  date: Day;
  /** Left out for a new one. */
  shift?: Shift;
}

export function ShiftDialog({ person, date, shift, onClose }: ShiftSubject & { onClose: () => void }) {
  const text = useText().team;
  const ui = useUiText();
  const format = useFormat();
  const [isDeleting, setDeleting] = useState(false);

  const form = useEditForm({
    record: shift,
    read: ({ id }) => api.call('GET /api/shifts/{id}', { id }),
    valuesOf: (saved) => ({
      arrival: saved?.arrival ?? '',
      departure: saved?.departure ?? '',
      withChildren: saved?.withChildren ?? person.isNanny ?? false,
    }),
    async submit(values, edit) {
      await (edit
        ? api.call('PUT /api/shifts/{id}', { id: edit.record.id, ...edit.changes((given) => given) })
        : api.call('POST /api/shifts', { personId: person.id, date, ...values }));
      toast(text.saved);
      return onClose;
    },
  });

  const deleteButton = shift && (
    <Button variant="dangerQuiet" onClick={() => setDeleting(true)}>
      {ui.delete}
    </Button>
  );
  const subtitle = capitalise(format.day(date));
  return (
    <>
      <FormDialog
        title={person.name}
        subtitle={subtitle}
        width="narrow"
        form={form}
        extraAction={deleteButton}
        onClose={onClose}
      >
        <div className="grid grid-cols-2 gap-3">
          <TextField label={text.checkIn} type="time" required {...form.field('arrival')} />
          <TextField label={text.checkOut} type="time" optional {...form.field('departure')} />
        </div>
        <Checkbox label={text.withChildren} {...form.field('withChildren')} />
      </FormDialog>
      {shift && isDeleting && (
        <ConfirmDialog
          title={text.deleteTitle}
          submitLabel={ui.delete}
          isDangerous
          onConfirm={() =>
            api.call('DELETE /api/shifts/{id}', { id: shift.id }).then(() => {
              toast(text.deleted);
              onClose();
            })
          }
          onClose={() => setDeleting(false)}
        >
          <p>{`${person.name} · ${subtitle}`}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
