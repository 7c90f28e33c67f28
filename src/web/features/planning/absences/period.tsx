import type { Day } from '#contract/days.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

/** "du lundi 4 janvier au mardi 5 janvier", or "aujourd'hui". */
export function usePeriodText(): (first: Day, last?: Day) => string {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  return (first, last = first) =>
    first === today && last === today ? text.today : text.period(format.day(first), format.day(last));
}

/** The last day follows the first until it is set apart, since most absences last a day. */
export function PeriodFields({ first, last, min }: { first: Bound<string>; last: Bound<string>; min?: Day }) {
  const { fields } = useText();
  function moveFirst(day: string): void {
    first.onChange(day);
    if (last.value === first.value || last.value < day) last.onChange(day);
  }
  return (
    <div className="grid gap-3 min-[360px]:grid-cols-2">
      <TextField
        label={fields.firstDay}
        type="date"
        required
        min={min}
        data-invalid={min && fields.pastDay}
        {...first}
        onChange={moveFirst}
      />
      <TextField
        label={fields.lastDay}
        type="date"
        required
        min={first.value}
        data-invalid={fields.reversed}
        {...last}
      />
    </div>
  );
}
