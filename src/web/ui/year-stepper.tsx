import { ChevronLeft, ChevronRight } from 'lucide-react';
import { isMonth, yearOf } from '#contract/days.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { IconButton } from './button.tsx';
import { useUiText } from './messages/index.ts';

/** The year on screen: this year unless the address names another. */
export function useAddressYear(): [number, (year: number) => void] {
  const { today } = useMe();
  const [value, setValue] = useAddressValue('year');
  return [isMonth(`${value}-01`) ? Number(value) : yearOf(today), (year) => setValue(String(year))];
}

export function YearStepper({ year, onChange }: { year: number; onChange: (year: number) => void }) {
  const ui = useUiText();
  return (
    <div className="flex items-center justify-between rounded-xl border bg-surface">
      <IconButton icon={ChevronLeft} label={ui.year.previous} onClick={() => onChange(year - 1)} />
      <p aria-live="polite" className="min-w-14 text-center text-lg font-bold tabular-nums">
        {year}
      </p>
      <IconButton icon={ChevronRight} label={ui.year.next} onClick={() => onChange(year + 1)} />
    </div>
  );
}
