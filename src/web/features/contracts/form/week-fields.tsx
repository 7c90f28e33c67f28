import { useState } from 'react';
import { dayOfWeekday, type Slot } from '#contract/features/contracts/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { Checkbox, CheckChips } from '#web/ui/choice-fields.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { FieldErrors } from '#web/ui/use-form.ts';
import { useText } from '../messages/index.ts';
import { usualHours } from './values.ts';

const weekdays = [1, 2, 3, 4, 5, 6, 7];
const ends = [
  ['start', 'arrival'],
  ['end', 'departure'],
] as const;

interface WeekFieldsProps {
  label: string;
  hint?: string;
  /** Its place among the form's `weeks`. */
  index: number;
  week: Slot[];
  errors: FieldErrors;
  onChange: (week: Slot[]) => void;
}

export function WeekFields({ label, hint, index, week, errors, onChange }: WeekFieldsProps) {
  const [text, format] = [useText().form, useFormat()];
  const { start, end } = week[0] ?? usualHours;
  const [isAlike, setAlike] = useState(week.every((slot) => slot.start === start && slot.end === end));
  const shortName = (weekday: number) => capitalise(format.shortWeekday(dayOfWeekday(weekday)));

  function chooseDays(chosen: string[]): void {
    const slotOf = (weekday: number) =>
      week.find((slot) => slot.weekday === weekday) ?? { weekday, start, end };
    onChange(weekdays.filter((weekday) => chosen.includes(String(weekday))).map(slotOf));
  }
  function chooseAlike(isChosen: boolean): void {
    setAlike(isChosen);
    if (isChosen) onChange(week.map(({ weekday }) => ({ weekday, start, end })));
  }

  return (
    <div className="flex flex-col gap-2">
      <CheckChips
        label={label}
        hint={hint}
        className="[&_label]:gap-1 [&_label]:px-2.5"
        name="weeks"
        error={(index === 0 && errors.weeks) || undefined}
        options={weekdays.map((weekday) => ({ value: String(weekday), label: shortName(weekday) }))}
        value={week.map(({ weekday }) => String(weekday))}
        onChange={chooseDays}
      />
      {week.length > 1 && <Checkbox label={text.sameHours} value={isAlike} onChange={chooseAlike} />}
      {(isAlike ? week.slice(0, 1) : week).map((edited, place) => (
        <div key={edited.weekday} className="flex items-start gap-3">
          {!isAlike && (
            <span className="w-10 shrink-0 pt-2.5 text-sm font-semibold">{shortName(edited.weekday)}</span>
          )}
          {ends.map(([key, word]) => (
            <TextField
              key={key}
              type="time"
              required
              className="flex-1"
              hideLabel={!isAlike}
              label={
                isAlike ? text[word] : text.onDay(text[word], format.weekday(dayOfWeekday(edited.weekday)))
              }
              name={`weeks.${index}.${place}.${key}`}
              error={errors[`weeks.${index}.${place}.${key}`] || undefined}
              value={edited[key]}
              onChange={(time) =>
                onChange(week.map((slot) => (isAlike || slot === edited ? { ...slot, [key]: time } : slot)))
              }
            />
          ))}
        </div>
      ))}
    </div>
  );
}
