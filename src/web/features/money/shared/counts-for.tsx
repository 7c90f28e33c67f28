import { statedFigures, type StatedFigure } from '#contract/features/money/billing/rules.ts';
import { CheckChips } from '#web/ui/choice-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useMoneyText } from './messages/index.ts';

/** The ticks show what a line counts for, while `value` lists what it is left out of. */
export function CountsFor({ value, onChange, ...field }: Bound<StatedFigure[]>) {
  const text = useMoneyText().counts;
  const others = (some: StatedFigure[]) => statedFigures.filter((figure) => !some.includes(figure));
  return (
    <CheckChips
      label={text.label}
      options={statedFigures.map((it) => ({ value: it, label: text[it] }))}
      value={others(value)}
      onChange={(ticked) => onChange(others(ticked))}
      {...field}
    />
  );
}
