import { ChevronLeft, ChevronRight } from 'lucide-react';
import { addMonths, monthOf, type Day, type Month } from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button, IconButton } from './button.tsx';
import { useUiText } from './messages/index.ts';

export function MonthStepper({
  month,
  today,
  onChange,
}: {
  month: Month;
  today: Day;
  onChange: (month: Month) => void;
}) {
  const ui = useUiText();
  const format = useFormat();
  return (
    <div className="flex flex-wrap items-center gap-x-1">
      <IconButton
        icon={ChevronLeft}
        label={ui.month.previous}
        onClick={() => onChange(addMonths(month, -1))}
      />
      <h2 aria-live="polite" className="min-w-36 text-center text-lg font-bold print:text-left">
        {capitalise(format.month(month))}
      </h2>
      <IconButton icon={ChevronRight} label={ui.month.next} onClick={() => onChange(addMonths(month, 1))} />
      {month !== monthOf(today) && (
        <Button variant="quiet" onClick={() => onChange(monthOf(today))}>
          {ui.month.current}
        </Button>
      )}
    </div>
  );
}
