import type { ComponentProps } from 'react';
import { capitalise } from '#contract/format.ts';
import { dayOfWeekday } from '#contract/hours.ts';
import { useFormat } from '#web/lib/language.ts';
import { CheckChips } from '#web/ui/choice-fields.tsx';

type Props = Omit<ComponentProps<typeof CheckChips<string>>, 'options' | 'value' | 'onChange'> & {
  value: number[];
  onChange: (weekdays: number[]) => void;
};

export function WeekdayChips({ value, onChange, ...rest }: Props) {
  const format = useFormat();
  const options = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
    value: String(weekday),
    label: capitalise(format.shortWeekday(dayOfWeekday(weekday))),
  }));
  return (
    <CheckChips
      className="[&_label]:gap-1 [&_label]:px-2.5"
      options={options}
      value={value.map(String)}
      onChange={(chosen) => onChange(chosen.map(Number).toSorted((a, b) => a - b))}
      {...rest}
    />
  );
}
