import { ChevronLeft, ChevronRight } from 'lucide-react';
import { addDays, mondayOf, yearOf, type Day } from '#contract/days.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

export function WeekStepper({ monday, onChange }: { monday: Day; onChange: (day: Day) => void }) {
  const { week } = useText();
  const format = useFormat();
  const { today } = useMe();
  const sunday = addDays(monday, 6);
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-2 md:justify-start">
      <div className="flex items-center justify-between max-md:w-full">
        <IconButton icon={ChevronLeft} label={week.previous} onClick={() => onChange(addDays(monday, -7))} />
        <h2 aria-live="polite" className="text-center text-lg font-bold md:min-w-56">
          {format.shortDay(monday)} – {format.shortDay(sunday)} {yearOf(sunday)}
        </h2>
        <IconButton icon={ChevronRight} label={week.next} onClick={() => onChange(addDays(monday, 7))} />
      </div>
      {monday !== mondayOf(today) && (
        <Button variant="quiet" onClick={() => onChange(today)}>
          {week.current}
        </Button>
      )}
    </div>
  );
}
