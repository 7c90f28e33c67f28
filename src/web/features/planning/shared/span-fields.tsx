import { Plus, X } from 'lucide-react';
import { capitalise } from '#contract/format.ts';
import { dayOfWeekday, maxSlotsADay, type Span } from '#contract/hours.ts';
import { useFormat } from '#web/lib/language.ts';
import { IconButton } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { FieldErrors } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

export const usualHours = { start: '08:30', end: '17:30' };

interface SpanFieldsProps {
  spans: Span[];
  onChange: (spans: Span[]) => void;
  /** The name that the server gives to a span, by its place. */
  nameOf: (place: number) => string;
  errors: FieldErrors;
  of?: 'care' | 'opening' | 'work';
  /** For one of several days, whose fields then have no visible label. */
  weekday?: number;
}

/** One day's hours. */
export function SpanFields({ spans, onChange, nameOf, errors, of = 'care', weekday }: SpanFieldsProps) {
  const text = useText();
  const format = useFormat();
  const day = weekday === undefined ? undefined : dayOfWeekday(weekday);
  const named = (what: string) => (day ? text.onDay(what, format.weekday(day)) : what);

  return spans.map((span, place) => (
    // oxlint-disable-next-line react/no-array-index-key -- a slot being typed has only its place
    <div key={place} className="flex items-end gap-2 sm:gap-3">
      {day && (
        <span className="w-10 shrink-0 pb-3 text-sm font-semibold">
          {place === 0 && capitalise(format.shortWeekday(day))}
        </span>
      )}
      {(['start', 'end'] as const).map((key, rank) => (
        <TextField
          key={key}
          type="time"
          required
          className="min-w-0 flex-1 self-start max-[420px]:[&_input]:px-2 max-[420px]:[&_input::-webkit-calendar-picker-indicator]:hidden"
          hideLabel={day !== undefined || place > 0}
          label={named([text.ends[of][rank], place > 0 && place + 1].filter(Boolean).join(' '))}
          name={`${nameOf(place)}.${key}`}
          error={errors[`${nameOf(place)}.${key}`] || undefined}
          value={span[key]}
          onChange={(time) => onChange(spans.with(place, { ...span, [key]: time }))}
        />
      ))}
      {place === 0 ? (
        <IconButton
          icon={Plus}
          label={named(text.addSlot)}
          disabled={spans.length >= maxSlotsADay}
          onClick={() => onChange([...spans, { start: '', end: '' }])}
        />
      ) : (
        <IconButton
          icon={X}
          label={named(text.removeSlot(place + 1))}
          onClick={() => onChange(spans.toSpliced(place, 1))}
        />
      )}
    </div>
  ));
}
