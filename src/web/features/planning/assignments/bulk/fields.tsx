import { useState } from 'react';
import { isDay, mondayOf } from '#contract/days.ts';
import { bulkLimits } from '#contract/features/planning/assignments/rules.ts';
import type { Named } from '#contract/fields.ts';
import { matches } from '#contract/names.ts';
import { WeekdayChips } from '#web/features/planning/shared/weekday-chips.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Checkbox, CheckChips, optionsOf } from '#web/ui/choice-fields.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { FormState } from '#web/ui/use-form.ts';
import { useText } from '../messages/index.ts';
import type { Wish } from './wish.ts';

const searchFrom = 16;

function ChildrenField({ form, choices }: { form: FormState<Wish>; choices: Named[] }) {
  const text = useText().bulk;
  const [search, setSearch] = useState('');
  const field = form.field('childIds');
  const isLong = choices.length >= searchFrom;
  const shown = choices.filter(({ id, name }) => field.value.includes(id) || matches(search, name));
  return (
    <div className="flex flex-col gap-1">
      {isLong && <SearchField label={text.search} className="mb-2" value={search} onChange={setSearch} />}
      <CheckChips
        label={text.children}
        className={
          isLong
            ? '[&>div]:max-h-49 [&>div]:overflow-y-auto [&>div]:rounded-2xl [&>div]:border [&>div]:p-2'
            : undefined
        }
        options={optionsOf(shown)}
        {...field}
      />
      {choices.length > 1 && (
        <Checkbox
          label={text.everyChild(choices.length)}
          value={field.value.length === choices.length}
          onChange={(isAll) => field.onChange(isAll ? choices.map(({ id }) => id) : [])}
        />
      )}
    </div>
  );
}

export function RangeFields({ form, choices }: { form: FormState<Wish>; choices: Named[] }) {
  const text = useText().bulk;
  return (
    <>
      <ChildrenField form={form} choices={choices} />
      <FieldRow>
        <TextField label={text.start} type="date" required {...form.field('start')} />
        <TextField label={text.end} type="date" required {...form.field('end')} />
      </FieldRow>
      <WeekdayChips label={text.weekdays} required {...form.field('weekdays')} />
    </>
  );
}

export function CopyFields({ form }: { form: FormState<Wish> }) {
  const text = useText().bulk;
  const format = useFormat();
  const weekOf = (day: string) => (isDay(day) ? text.weekOf(format.day(mondayOf(day))) : undefined);
  return (
    <>
      <FieldRow>
        <TextField
          label={text.from}
          type="date"
          required
          hint={weekOf(form.values.from)}
          {...form.field('from')}
        />
        <TextField label={text.to} type="date" required hint={weekOf(form.values.to)} {...form.field('to')} />
      </FieldRow>
      <TextField
        label={text.weeks}
        type="number"
        min={1}
        max={bulkLimits.weeks}
        required
        {...form.field('weeks')}
      />
    </>
  );
}
