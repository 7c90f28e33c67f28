import { useState } from 'react';
import { spansOn, spansText, type Slot, type Span } from '#contract/hours.ts';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import type { FieldErrors } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';
import { SpanFields, usualHours } from './span-fields.tsx';
import { WeekdayChips } from './weekday-chips.tsx';

interface WeekFieldsProps {
  label: string;
  hint?: string;
  /** The field that holds this week, such as `weeks.0`. */
  name: string;
  week: Slot[];
  error?: string;
  errors: FieldErrors;
  of?: 'care' | 'opening' | 'work';
  onChange: (week: Slot[]) => void;
}

export function WeekFields({ label, hint, name, week, error, errors, of, onChange }: WeekFieldsProps) {
  const text = useText();
  const days = [...new Set(week.map(({ weekday }) => weekday))];
  const usual = days[0] ? spansOn(week, days[0]) : [usualHours];
  const [isAlike, setAlike] = useState(
    days.every((day) => spansText(spansOn(week, day)) === spansText(usual)),
  );

  const change = (chosen: number[], spansOf: (day: number) => Span[]) =>
    onChange(chosen.flatMap((weekday) => spansOf(weekday).map((span) => ({ weekday, ...span }))));

  function chooseAlike(isChosen: boolean): void {
    setAlike(isChosen);
    if (isChosen) change(days, () => usual);
  }

  return (
    <div className="flex flex-col gap-2">
      <WeekdayChips
        label={label}
        hint={hint}
        name={name.split('.')[0]}
        error={error}
        value={days}
        onChange={(chosen) => change(chosen, (day) => (days.includes(day) ? spansOn(week, day) : usual))}
      />
      {days.length > 1 && <Checkbox label={text.sameHours} value={isAlike} onChange={chooseAlike} />}
      {(isAlike ? days.slice(0, 1) : days).map((day) => (
        <SpanFields
          key={day}
          {...{ errors, of }}
          weekday={isAlike ? undefined : day}
          spans={spansOn(week, day)}
          nameOf={(place) => `${name}.${week.findIndex(({ weekday }) => weekday === day) + place}`}
          onChange={(spans) =>
            change(days, (other) => (isAlike || other === day ? spans : spansOn(week, other)))
          }
        />
      ))}
    </div>
  );
}
