import { addMonths, monthOf, isMonth } from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';

/** A list, since not every browser has a month picker. It goes a year back and two ahead. */
export function MonthField(field: Bound<string> & { label: string; placeholder?: string }) {
  const format = useFormat();
  const { today } = useMe();
  const near = Array.from({ length: 37 }, (_, index) => addMonths(monthOf(today), index - 12));
  const months = isMonth(field.value) && !near.includes(field.value) ? [field.value, ...near] : near;
  return (
    <SelectField
      options={months.map((month): { value: string; label: string } => ({
        value: month,
        label: capitalise(format.month(month)),
      }))}
      {...field}
    />
  );
}
