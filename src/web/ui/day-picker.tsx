import { useEffect, useRef } from 'react';
import { isDay, type Day } from '#contract/days.ts';

interface DayPickerProps {
  label: string;
  value: Day;
  max: Day;
  onChange: (day: Day) => void;
}

/** Goes to a day as soon as one is whole. Not a controlled field, which would throw back a date that is half typed. */
export function DayPicker({ label, value, max, onChange }: DayPickerProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value]);
  return (
    <input
      ref={input}
      type="date"
      aria-label={label}
      max={max}
      onChange={({ target: { value: typed } }) => isDay(typed) && typed <= max && onChange(typed)}
      className="control w-auto! min-w-0 grow sm:grow-0"
    />
  );
}
