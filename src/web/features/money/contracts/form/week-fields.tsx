import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import {
  dayOfWeekday,
  maxSlotsADay,
  type Slot,
  type Span,
} from '#contract/features/money/contracts/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { IconButton } from '#web/ui/button.tsx';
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

const blankSlot = { start: '', end: '' };

export function WeekFields({ label, hint, index, week, errors, onChange }: WeekFieldsProps) {
  const text = useText().form;
  const format = useFormat();
  const days = [...new Set(week.map(({ weekday }) => weekday))];
  const spansOn = (day?: number): Span[] =>
    week.filter(({ weekday }) => weekday === day).map(({ start, end }) => ({ start, end }));
  const usual = days.length > 0 ? spansOn(days[0]) : [usualHours];
  const [isAlike, setAlike] = useState(
    days.every((day) => JSON.stringify(spansOn(day)) === JSON.stringify(usual)),
  );
  const shortName = (weekday: number) => capitalise(format.shortWeekday(dayOfWeekday(weekday)));
  const change = (chosen: number[], spansOf: (day: number) => Span[]) =>
    onChange(chosen.flatMap((weekday) => spansOf(weekday).map((span) => ({ weekday, ...span }))));

  function chooseDays(chosen: string[]): void {
    change(
      weekdays.filter((day) => chosen.includes(String(day))),
      (day) => (days.includes(day) ? spansOn(day) : usual),
    );
  }

  function chooseAlike(isChosen: boolean): void {
    setAlike(isChosen);
    if (isChosen) change(days, () => usual);
  }

  function dayFields(day: number) {
    const spans = spansOn(day);
    const setSpans = (changed: Span[]) =>
      change(days, (other) => (isAlike || other === day ? changed : spansOn(other)));
    const named = (what: string) => (isAlike ? what : text.onDay(what, format.weekday(dayOfWeekday(day))));
    const offset = week.findIndex(({ weekday }) => weekday === day);
    return spans.map((span, place) => (
      // oxlint-disable-next-line react/no-array-index-key -- a slot being typed has only its place
      <div key={`${day} ${place}`} className="flex items-end gap-2 sm:gap-3">
        {!isAlike && (
          <span className="w-10 shrink-0 pb-3 text-sm font-semibold">{place === 0 && shortName(day)}</span>
        )}
        {ends.map(([key, word]) => {
          const name = `weeks.${index}.${offset + place}.${key}`;
          return (
            <TextField
              key={key}
              type="time"
              required
              className="min-w-0 flex-1 self-start"
              hideLabel={!isAlike || place > 0}
              label={named(place === 0 ? text[word] : `${text[word]} ${place + 1}`)}
              name={name}
              error={errors[name] || undefined}
              value={span[key]}
              onChange={(time) => setSpans(spans.with(place, { ...span, [key]: time }))}
            />
          );
        })}
        {place === 0 ? (
          <IconButton
            icon={Plus}
            label={named(text.addSlot)}
            disabled={spans.length >= maxSlotsADay}
            onClick={() => setSpans([...spans, blankSlot])}
          />
        ) : (
          <IconButton
            icon={X}
            label={named(text.removeSlot(place + 1))}
            onClick={() => setSpans(spans.toSpliced(place, 1))}
          />
        )}
      </div>
    ));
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
        value={days.map(String)}
        onChange={chooseDays}
      />
      {days.length > 1 && <Checkbox label={text.sameHours} value={isAlike} onChange={chooseAlike} />}
      {(isAlike ? days.slice(0, 1) : days).map(dayFields)}
    </div>
  );
}
