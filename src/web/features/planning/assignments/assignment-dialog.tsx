import { useState } from 'react';
import { isDay, type Day } from '#contract/days.ts';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { useOverbookingQuestion } from '#web/features/people/shared/sections/overbooking.tsx';
import { useClosedDays } from '#web/lib/closed-days.ts';
import { useMe } from '#web/lib/session.ts';
import { useLater } from '#web/lib/use-later.ts';
import { Button } from '#web/ui/button.tsx';
import { including, optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { notSent } from '#web/ui/use-form.ts';
import { api, checkDay, nobody } from './api.ts';
import { HoursField } from './hours-field.tsx';
import { useText } from './messages/index.ts';
import { WithPeople, type People } from './with-people.tsx';

interface AssignmentDialogProps {
  date: Day;
  /** The nanny to start with. */
  nannyId?: string;
  childId?: string;
  edited?: Assignment;
  onRemove?: () => void;
  onClose: () => void;
}

const successMilliseconds = 1200;

function ClosedWarning({ day }: { day: Day }) {
  const text = useText();
  const closure = useClosedDays({ start: day, end: day })(day);
  return (
    closure && (
      <Notice tone="warn">
        {text.closedThatDay(closure)} {text.billedIfAttended}
      </Notice>
    )
  );
}

function AssignmentForm(props: AssignmentDialogProps & People & { title: string }) {
  const { date, nannyId, edited, children, nannies, title, onRemove, onClose } = props;
  const { hasSections } = useMe().center;
  const { agrees, question } = useOverbookingQuestion();
  const text = useText();
  const ui = useUiText();
  const [isDone, setDone] = useState(false);
  useLater(isDone, successMilliseconds, onClose);

  function firstNannyOf(childId?: string): string {
    const [first, second] = children.find(({ id }) => id === childId)?.childNannies ?? [];
    if (first && !second) return first.id;
    return hasSections || nannies.length === 0 ? nobody : '';
  }

  const form = useEditForm({
    record: edited,
    read: ({ id }) => api.call('GET /api/assignments/{id}', { id }),
    valuesOf: (saved) => ({
      date: String(saved?.date ?? date),
      childId: saved?.child.id ?? props.childId ?? '',
      nannyId: saved ? (saved.nanny?.id ?? nobody) : (nannyId ?? firstNannyOf(props.childId)),
      hours: saved?.hours ?? [],
    }),
    failure: edited ? undefined : text.form.failure,
    async submit(values, edit) {
      if (isDone) return;
      const payloadOf = (given: typeof values) => ({
        ...given,
        nannyId: given.nannyId === nobody ? null : given.nannyId,
        hours: given.hours.length > 0 ? given.hours : null,
      });
      const withoutNanny = (given: typeof values) => JSON.stringify({ ...given, nannyId: '' });
      const takesPlace = !edit || withoutNanny(values) !== withoutNanny(edit.initial);
      if (takesPlace && !(await agrees(checkDay(values.childId, values.date, payloadOf(values).hours))))
        throw notSent;
      await (edit
        ? api.call('PUT /api/assignments/{id}', {
            id: edit.record.id,
            ...edit.changes(payloadOf, payloadOf(edit.initial)),
          })
        : api.call('POST /api/assignments', payloadOf(values)));
      return () => setDone(true);
    },
  });

  function nanniesOf(childId: string): Named[] {
    const linked = children.find(({ id }) => id === childId)?.childNannies ?? [];
    return including(
      linked.length > 0 ? linked : nannies,
      childId === form.record?.child.id ? (form.record.nanny ?? undefined) : undefined,
    );
  }

  function chooseChild(childId: string): void {
    const choices = nanniesOf(childId);
    const kept =
      choices.length === 1 && !hasSections
        ? choices[0]
        : choices.find(({ id }) => id === form.values.nannyId);
    form.set({ childId, nannyId: kept?.id ?? firstNannyOf(childId) });
  }

  return (
    <>
      <FormDialog
        extraAction={
          onRemove && (
            <Button variant="dangerQuiet" onClick={onRemove}>
              {ui.delete}
            </Button>
          )
        }
        title={title}
        width="narrow"
        form={form}
        submitLabel={edited ? ui.save : ui.add}
        onClose={onClose}
      >
        <SelectField
          label={text.form.child}
          placeholder={ui.choose}
          options={optionsOf(including<Named>(children, form.record?.child))}
          required
          data-autofocus
          data-missing={text.form.noChild}
          {...form.field('childId')}
          onChange={chooseChild}
        />
        <SelectField
          label={text.form.nanny}
          placeholder={ui.choose}
          options={[
            ...optionsOf(nanniesOf(form.values.childId)),
            { value: nobody, label: text.form.withoutNanny },
          ]}
          required
          data-missing={text.form.noNanny}
          {...form.field('nannyId')}
        />
        <TextField label={text.form.date} type="date" required {...form.field('date')} />
        <HoursField {...form.field('hours')} errors={form.errors} />
        {isDay(form.values.date) && <ClosedWarning day={form.values.date} />}
        {isDone && <Notice tone="good">{edited ? text.form.changed : text.form.added}</Notice>}
      </FormDialog>
      {question}
    </>
  );
}

export default function AssignmentDialog(props: AssignmentDialogProps) {
  const text = useText();
  const title = props.edited ? text.form.editTitle : text.plan;
  return (
    <WithPeople title={title} width="narrow" allowsNobody={Boolean(props.edited)} onClose={props.onClose}>
      {(people) => <AssignmentForm title={title} {...props} {...people} />}
    </WithPeople>
  );
}
