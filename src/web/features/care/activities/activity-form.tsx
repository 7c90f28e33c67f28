import { isDay, type Day } from '#contract/days.ts';
import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import { faultsOf, hours } from '#contract/features/care/activities/rules.ts';
import type { Named } from '#contract/fields.ts';
import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { limits } from '#contract/limits.ts';
import { useMe } from '#web/lib/session.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm, type Edit } from '#web/ui/use-edit-form.ts';
import type { FieldErrors } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { lookOf } from './look.ts';
import { useText } from './messages/index.ts';
import { TeamField } from './team-field.tsx';

interface ActivityFormProps {
  date: Day;
  edited?: Activity;
  /** Chosen from the start, like the user herself when she is a nanny. */
  nanny?: Named;
  onSaved?: (day: Day) => void;
  onClose: () => void;
}

type Values = Record<'date' | 'startTime' | 'endTime' | 'name' | 'comment', string> & { nannyIds: string[] };

const anHourAfter = (time: string) =>
  timeOfMinute(Math.min(minuteOfDay(time) + 60, minuteOfDay(hours.closing)));

export default function ActivityForm({ date, edited, nanny, onSaved, onClose }: ActivityFormProps) {
  const text = useText();
  const ui = useUiText();
  const me = useMe();
  const suggested = [me.nannyId, nanny?.id].filter((id) => typeof id === 'string');

  function check({ date: day, name, nannyIds, ...times }: Values): FieldErrors {
    const faults = isDay(day) ? faultsOf({ ...times, date: day }, me.today) : [];
    return {
      ...Object.fromEntries(faults.map(({ field, code }) => [field, text.faults[code]])),
      name: name.trim() === '' && ui.required,
      nannyIds: nannyIds.length === 0 && text.form.nannyNeeded,
    };
  }

  async function submit(values: Values, edit?: Edit<Activity, Values>): Promise<void> {
    const saved = await (edit
      ? api.call('PUT /api/schedules/{id}', { id: edit.record.id, ...edit.changes((given) => given) })
      : api.call('POST /api/schedules', values));
    onClose();
    onSaved?.(saved.date);
    toast(edited ? text.form.changed : text.form.added);
  }

  const form = useEditForm({
    record: edited,
    read: ({ id }) => api.call('GET /api/schedules/{id}', { id }),
    valuesOf: (saved): Values => ({
      date: saved?.date ?? date,
      startTime: saved?.startTime ?? hours.opening,
      endTime: saved?.endTime ?? anHourAfter(hours.opening),
      name: saved?.name ?? '',
      comment: saved?.comment ?? '',
      nannyIds: saved?.nannyIds ?? [...new Set(suggested)],
    }),
    check,
    submit,
    failure: text.form.failure,
  });

  /** A start that passes the end takes it along. */
  function moveStart(startTime: string): void {
    const { endTime } = form.values;
    form.set({ startTime, endTime: startTime && startTime >= endTime ? anHourAfter(startTime) : endTime });
  }

  const time = {
    type: 'time',
    required: true,
    min: hours.opening,
    max: hours.closing,
    'data-invalid': text.faults.outside_hours,
  };

  return (
    <FormDialog
      form={form}
      title={edited ? text.form.editTitle : text.add}
      submitLabel={edited ? ui.save : ui.add}
      onClose={onClose}
    >
      {date < me.today && <Notice>{text.form.isPast}</Notice>}
      <TextField
        label={text.fields.name}
        required
        data-autofocus
        autoComplete="off"
        maxLength={limits.nameLength}
        placeholder={text.form.namePlaceholder}
        before={<span aria-hidden>{lookOf(form.values.name).emoji}</span>}
        {...form.field('name')}
      />
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-[4fr_3fr_3fr]">
        <TextField
          label={text.fields.date}
          type="date"
          required
          min={me.today}
          data-invalid={isDay(form.values.date) ? text.faults.past_date : undefined}
          className="max-sm:col-span-2"
          {...form.field('date')}
        />
        <TextField
          label={text.fields.startTime}
          {...time}
          {...form.field('startTime')}
          onChange={moveStart}
        />
        <TextField label={text.fields.endTime} {...time} {...form.field('endTime')} />
      </div>
      <TeamField alreadyOn={form.record?.nannies ?? (nanny ? [nanny] : [])} {...form.field('nannyIds')} />
      <TextArea
        label={text.fields.comment}
        optional
        hint={text.form.commentHint}
        maxLength={limits.commentLength}
        {...form.field('comment')}
      />
    </FormDialog>
  );
}
