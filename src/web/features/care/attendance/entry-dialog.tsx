import { changedSince } from '#contract/edits.ts';
import {
  isNapTooLong,
  longestNapHours,
  meals,
  measureRanges,
  moods,
  nappies,
  portions,
} from '#contract/features/care/daily-log/rules.ts';
import { describeEntry, logWords } from '#contract/features/care/daily-log/wording.ts';
import { limits } from '#contract/limits.ts';
import { editConflict } from '#web/lib/api.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useTime } from '#web/lib/use-time.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { DeleteButton, type CorrectionProps } from './correction-dialogs.tsx';
import { useText } from './messages/index.ts';
import type { ShownEntry } from './roster.ts';
import { useActions } from './use-actions.ts';
import { useTimeField } from './use-time-field.ts';

function optionsAmong<Value extends string>(values: readonly Value[], labels: Record<Value, string>) {
  return values.map((value) => ({ value, label: labels[value] }));
}

const readNumber = (typed: string) => Number(typed.replace(',', '.'));

/** Corrects any field of an entry of the log. */
export function EntryDialog({ child, entry, onClose }: CorrectionProps & { entry: ShownEntry }) {
  const text = useText();
  const time = useTime();
  const actions = useActions();
  const language = useLanguage();
  const format = useFormat();
  const words = logWords[language];
  const readTime = useTimeField(entry.date);
  const live = child.entries.find(({ id }) => id === entry.id) ?? entry;
  const range = measureRanges[entry.kind];

  function valuesOf({ at, endedAt, endsWithVisit, millilitres, celsius, ...rest }: ShownEntry) {
    const measure = millilitres ?? celsius;
    return {
      time: time(at),
      end: endedAt && !endsWithVisit ? time(endedAt) : '',
      amount: measure === null ? '' : format.number(measure),
      meal: rest.meal ?? 'lunch',
      eaten: rest.eaten ?? 'all',
      nappy: rest.nappy ?? 'wet',
      mood: rest.mood ?? 'calm',
      note: rest.note ?? '',
    };
  }

  const fieldsOf = ({ time: start, end, amount, note, ...chosen }: ReturnType<typeof valuesOf>) => ({
    ...chosen,
    at: readTime(start, live.at),
    endedAt: end ? readTime(end, live.endedAt ?? live.at) : null,
    millilitres: entry.kind === 'bottle' ? Math.round(readNumber(amount)) : undefined,
    celsius: entry.kind === 'temperature' ? Math.round(readNumber(amount) * 10) / 10 : undefined,
    note: note.trim() || null,
  });

  const form = useEditForm({
    refreshes: false,
    record: entry,
    read: async () => live,
    valuesOf,
    check(values) {
      const { at, endedAt } = fieldsOf(values);
      const measure = readNumber(values.amount);
      const nap = at && endedAt ? { at, endedAt } : undefined;
      const napFault =
        nap && (nap.endedAt < nap.at ? text.napOrder : isNapTooLong(nap) && text.napTooLong(longestNapHours));
      return {
        time: !at && text.notYet,
        end: endedAt === undefined ? text.notYet : napFault,
        amount:
          range && !(measure >= range.min && measure <= range.max) && text.between(range.min, range.max),
      };
    },
    async submit(_values, edit) {
      const { was, ...wanted } = edit.changes(fieldsOf);
      if (changedSince(was, live).length > 0) throw editConflict();
      if (Object.keys(wanted).length > 0) actions.change(child, live, wanted);
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={describeEntry(entry, language).title}
      subtitle={child.name}
      width="narrow"
      extraAction={<DeleteButton onClick={() => actions.remove(child, live)} onClose={onClose} />}
      onClose={onClose}
    >
      {entry.kind === 'meal' && (
        <>
          <RadioChips
            label={words.kinds.meal}
            options={optionsAmong(meals, words.meals)}
            {...form.field('meal')}
          />
          <RadioChips
            label={text.eaten}
            options={optionsAmong(portions, words.portions)}
            {...form.field('eaten')}
          />
        </>
      )}
      {entry.kind === 'nappy' && (
        <RadioChips
          label={words.kinds.nappy}
          options={optionsAmong(nappies, words.nappies)}
          {...form.field('nappy')}
        />
      )}
      {entry.kind === 'mood' && (
        <RadioChips
          label={words.kinds.mood}
          options={optionsAmong(moods, words.moods)}
          {...form.field('mood')}
        />
      )}
      <div className="grid grid-cols-2 gap-4">
        {range && (
          <TextField
            required
            inputMode="decimal"
            autoComplete="off"
            label={entry.kind === 'bottle' ? text.amount : text.degrees}
            {...form.field('amount')}
          />
        )}
        <TextField required type="time" label={text.time} {...form.field('time')} />
        {entry.kind === 'nap' && <TextField type="time" label={text.wakes} {...form.field('end')} />}
      </div>
      <TextArea
        label={words.kinds.note}
        hint={text.seenByFamily}
        required={entry.kind === 'note'}
        optional={entry.kind !== 'note'}
        maxLength={limits.commentLength}
        {...form.field('note')}
      />
    </FormDialog>
  );
}
