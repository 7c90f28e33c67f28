import { useQuery } from '@tanstack/react-query';
import type { Day } from '#contract/days.ts';
import type { Assignment } from '#contract/features/assignments/endpoints.ts';
import { refresh } from '#web/lib/queries.ts';
import { optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

export function AssignmentDialog({
  date,
  edited,
  onClose,
}: {
  date: Day;
  edited?: Assignment;
  onClose: () => void;
}) {
  const [text, ui] = [useText(), useUiText()];
  const children = useQuery(api.query('GET /api/children')).data?.filter((child) => child.editable) ?? [];
  const nannies = useQuery(api.query('GET /api/nannies')).data ?? [];

  const form = useForm({
    initial: { date: String(date), childId: edited?.child.id ?? '', nannyId: edited?.nanny.id ?? '' },
    failure: edited ? undefined : text.form.failure,
    async submit(values) {
      await (edited
        ? api.call('PUT /api/assignments/{id}', { id: edited.id, ...values })
        : api.call('POST /api/assignments', values));
      await refresh();
      onClose();
      toast(edited ? text.form.changed : text.form.added);
    },
  });

  function nanniesOf(childId: string) {
    const linked = children.find(({ id }) => id === childId)?.childNannies ?? [];
    return linked.length > 0 ? linked : nannies;
  }

  function chooseChild(childId: string): void {
    const choices = nanniesOf(childId);
    const kept = choices.length === 1 ? choices[0] : choices.find(({ id }) => id === form.values.nannyId);
    form.set({ childId, nannyId: kept?.id ?? '' });
  }

  return (
    <FormDialog
      title={edited ? text.form.editTitle : text.plan}
      width="narrow"
      form={form}
      submitLabel={edited ? ui.save : ui.add}
      onClose={onClose}
    >
      <SelectField
        label={text.form.child}
        placeholder={ui.choose}
        options={optionsOf(children)}
        required
        data-autofocus
        data-missing={text.form.noChild}
        {...form.field('childId')}
        onChange={chooseChild}
      />
      <SelectField
        label={text.form.nanny}
        placeholder={ui.choose}
        options={optionsOf(nanniesOf(form.values.childId))}
        required
        data-missing={text.form.noNanny}
        {...form.field('nannyId')}
      />
      <TextField label={text.form.date} type="date" required {...form.field('date')} />
    </FormDialog>
  );
}
