import { useQuery } from '@tanstack/react-query';
import { addDays, isWorkday, mondayOf, type Day } from '#contract/days.ts';
import { bulkLimits } from '#contract/features/planning/assignments/rules.ts';
import { useOverbookingQuestion } from '#web/features/people/shared/sections/overbooking.tsx';
import { useMe } from '#web/lib/session.ts';
import { optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { notSent, useForm } from '#web/ui/use-form.ts';
import { nobody } from '../api.ts';
import { HoursField } from '../hours-field.tsx';
import { useText } from '../messages/index.ts';
import { WithPeople, type People } from '../with-people.tsx';
import { CopyFields, RangeFields } from './fields.tsx';
import { Preview } from './preview.tsx';
import { callsFor, modes, type Wish } from './wish.ts';

interface BulkDialogProps {
  /** The form starts on the week that follows from this day. */
  date: Day;
  nannyId?: string;
  onClose: () => void;
}

function firstWish(date: Day, nannyId: string, { children }: People): Wish {
  const nextMonday = addDays(mondayOf(date), 7);
  const start = isWorkday(date) ? date : nextMonday;
  return {
    mode: 'range',
    childIds: children.length === 1 ? children.map(({ id }) => id) : [],
    nannyId,
    start,
    end: addDays(start, 6),
    weekdays: [1, 2, 3, 4, 5],
    hours: [],
    from: mondayOf(date),
    to: nextMonday,
    weeks: '1',
  };
}

function BulkForm({ date, nannyId, people, onClose }: BulkDialogProps & { people: People }) {
  const texts = useText();
  const me = useMe();
  const text = texts.bulk;
  const onlyNanny = people.nannies.length === 1 ? people.nannies[0] : undefined;

  const { agrees, question } = useOverbookingQuestion();
  const form = useForm({
    initial: firstWish(date, nannyId ?? onlyNanny?.id ?? '', people),
    check({ mode, childIds }) {
      if (mode === 'copy') return {};
      if (childIds.length === 0) return { childIds: texts.form.noChild };
      return { childIds: childIds.length > bulkLimits.children && text.tooMany(bulkLimits.children) };
    },
    async submit(wish) {
      if (wish.mode !== 'remove' && !(await agrees(callsFor(wish).preview()))) throw notSent;
      const { count } = await callsFor(wish).apply();
      if (count === 0) return toast(text.nothing[wish.mode]);
      onClose();
      toast(text.done[wish.mode === 'remove' ? 'remove' : 'add'](count));
    },
  });

  const { mode, start } = form.values;
  const calls = callsFor(form.values);
  const preview = useQuery({
    queryKey: ['bulk preview', form.values],
    queryFn: calls.preview,
    enabled: calls.isComplete,
    gcTime: 0,
  });
  const isRemoval = mode === 'remove';

  return (
    <>
      <FormDialog
        title={text.title}
        width="wide"
        form={form}
        submitLabel={text.submit[mode](preview.data?.count)}
        isDangerous={isRemoval}
        onClose={onClose}
      >
        <RadioChips
          label={text.mode}
          hideLabel
          options={modes.map((value) => ({ value, label: text.modes[value] }))}
          {...form.field('mode')}
        />
        <div className="grid gap-5 border-t pt-4 md:grid-cols-[minmax(0,1fr)_17rem]">
          <div className="flex min-w-0 flex-col gap-4">
            {mode === 'copy' ? (
              <CopyFields form={form} />
            ) : (
              <RangeFields form={form} choices={people.children} />
            )}
            <SelectField
              label={texts.form.nanny}
              placeholder={mode === 'range' ? text.usualNanny : text.everyNanny}
              options={[
                ...optionsOf(people.nannies),
                ...(mode === 'range' ? [{ value: nobody, label: texts.form.withoutNanny }] : []),
              ]}
              {...form.field('nannyId')}
            />
            {mode === 'range' && <HoursField {...form.field('hours')} errors={form.errors} />}
            {isRemoval && me.managesPlanning && start !== '' && start < me.today && (
              <Notice tone="warn">{text.pastWarning}</Notice>
            )}
          </div>
          <Preview mode={mode} query={preview} />
        </div>
      </FormDialog>
      {question}
    </>
  );
}

export default function BulkDialog(props: BulkDialogProps) {
  const text = useText();
  return (
    <WithPeople title={text.bulk.title} width="wide" onClose={props.onClose}>
      {(people) => <BulkForm people={people} {...props} />}
    </WithPeople>
  );
}
