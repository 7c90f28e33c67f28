import { firstDayOf, isDay, monthOf, type Day } from '#contract/days.ts';
import type { Closure } from '#contract/features/planning/closures/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { useMe } from '#web/lib/session.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface ClosureDialogProps {
  edited?: Closure;
  onSaved: (firstDay: Day) => void;
  onClose: () => void;
}

export function ClosureDialog({ edited, onSaved, onClose }: ClosureDialogProps) {
  const text = useText();
  const { today } = useMe();
  const form = useEditForm({
    record: edited,
    read: ({ id }) => api.call('GET /api/closures/{id}', { id }),
    valuesOf: (saved) => ({
      label: saved?.label ?? '',
      firstDay: saved?.firstDay ?? '',
      lastDay: saved?.lastDay ?? '',
    }),
    async submit(values, edit) {
      const saved = await (edit
        ? api.call('PUT /api/closures/{id}', { id: edit.record.id, ...edit.changes((given) => given) })
        : api.call('POST /api/closures', values));
      onSaved(saved.firstDay);
      toast(text.saved);
      return onClose;
    },
  });
  const { firstDay, lastDay } = form.values;

  /** The last day follows the first until it is set apart from it. */
  function chooseFirstDay(day: string): void {
    form.set({ firstDay: day, lastDay: lastDay === firstDay || lastDay === '' ? day : lastDay });
  }

  return (
    <FormDialog title={edited ? text.editTitle : text.add} form={form} onClose={onClose}>
      <FieldRow>
        <TextField
          label={text.form.firstDay}
          type="date"
          required
          data-autofocus
          {...form.field('firstDay')}
          onChange={chooseFirstDay}
        />
        <TextField label={text.form.lastDay} type="date" required {...form.field('lastDay')} />
      </FieldRow>
      <TextField
        label={text.form.label}
        hint={text.form.labelHint}
        placeholder={text.form.example}
        optional
        maxLength={limits.nameLength}
        {...form.field('label')}
      />
      {isDay(firstDay) && firstDay < firstDayOf(monthOf(today)) && (
        <Notice tone="warn">{text.form.past}</Notice>
      )}
    </FormDialog>
  );
}
