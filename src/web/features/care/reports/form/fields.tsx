import { isDay } from '#contract/days.ts';
import {
  ageOn,
  maxChildrenInvolved,
  priorities,
  reportTypes,
} from '#contract/features/care/reports/rules.ts';
import { limits } from '#contract/limits.ts';
import { useMe } from '#web/lib/session.ts';
import { optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import type { FormState } from '#web/ui/use-form.ts';
import { useWords } from '../api.ts';
import { useText } from '../messages/index.ts';
import { childChoices, nannyChoices, nannyFor, type People, type Values } from './values.ts';

/** The age, the group and the role follow from the choices, so they are shown and never typed. */
export function PeopleFields({ form, people }: { form: FormState<Values>; people: People }) {
  const text = useText().form;
  const words = useWords();
  const ui = useUiText();
  const { childId, nannyId, date } = form.values;
  const children = childChoices(people);
  const nannies = nannyChoices(people, childId);
  const child = children.find(({ id }) => id === childId);
  const role = nannies.find(({ id }) => id === nannyId)?.role;
  return (
    <FieldRow>
      <SelectField
        required
        data-autofocus={childId === '' || undefined}
        label={text.child}
        placeholder={ui.choose}
        options={optionsOf(children)}
        hint={child && words.ageAndGroup(ageOn(child, isDay(date) ? date : people.me.today))}
        {...form.field('childId')}
        onChange={(next) => form.set({ childId: next, nannyId: nannyFor(people, next, nannyId) })}
      />
      <SelectField
        required
        label={text.nanny}
        placeholder={people.me.managesCare ? ui.choose : undefined}
        options={optionsOf(nannies)}
        hint={role && text.role(words.roles[role])}
        {...form.field('nannyId')}
      />
    </FieldRow>
  );
}

export function EventFields({ form }: { form: FormState<Values> }) {
  const text = useText().form;
  const words = useWords();
  const me = useMe();
  const { type, date } = form.values;
  return (
    <>
      <RadioChips
        label={text.type}
        options={reportTypes.map((value) => ({ value, label: words.types[value] }))}
        {...form.field('type')}
      />
      <RadioChips
        label={text.priority}
        options={priorities.map((value) => ({ value, label: text.priorities[value] }))}
        {...form.field('priority')}
      />
      <div className="grid gap-4 grid-cols-[3fr_2fr] max-[359px]:grid-cols-1 sm:grid-cols-2">
        <TextField
          required
          type="date"
          label={text.date}
          hint={date > me.today ? text.futureDate : undefined}
          {...form.field('date')}
        />
        <TextField required type="time" label={text.time} {...form.field('time')} />
      </div>
      <TextField
        required
        autoComplete="off"
        label={text.summary}
        maxLength={limits.commentLength}
        placeholder={text.summaryExamples[type]}
        {...form.field('summary')}
      />
      <TextArea optional rows={4} label={text.details} hint={text.detailsHint} {...form.field('details')} />
      {type === 'comportement' && (
        <FieldRow>
          <TextField
            optional
            label={words.duration}
            maxLength={limits.nameLength}
            placeholder={text.durationExample}
            {...form.field('duration')}
          />
          <TextField
            optional
            type="number"
            inputMode="numeric"
            min={1}
            max={maxChildrenInvolved}
            label={words.childrenInvolved}
            {...form.field('childrenInvolved')}
          />
        </FieldRow>
      )}
    </>
  );
}
