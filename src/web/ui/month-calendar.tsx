import { Plus } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import {
  addDays,
  eachDay,
  firstDayOf,
  isWorkday,
  lastDayOf,
  mondayOf,
  monthOf,
  type Day,
  type Month,
} from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { classes } from './classes.ts';
import { pastelOf } from './pastels.ts';

export interface CalendarItem {
  id: string;
  date: Day;
  label: string;
  /** The id whose pastel it takes. */
  colorId: string;
}

interface MonthCalendarProps {
  month: Month;
  today: Day;
  /** A day to point out, such as the one that a date picker led to. */
  picked?: Day;
  items: CalendarItem[];
  /** What a screen reader says of a day's content. */
  describe: (items: CalendarItem[]) => string;
  /** Stands for the items beyond the first two. */
  more: (count: number) => string;
  onOpenDay: (day: Day) => void;
  add?: { label: string; isOffered: (day: Day) => boolean; onAdd: (day: Day) => void };
}

/** The whole weeks, Monday first, that show a month. Ask the server for this range. */
export function weeksOf(month: Month): { start: Day; end: Day } {
  return { start: mondayOf(firstDayOf(month)), end: addDays(mondayOf(lastDayOf(month)), 6) };
}

const shownItems = 2;
const arrowSteps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** The calendar is one stop for Tab. The arrow keys move between its days. */
function moveFocus(event: KeyboardEvent<HTMLButtonElement>, day: Day): void {
  const step = arrowSteps[event.key];
  if (!step) return;
  event.preventDefault();
  event.currentTarget
    .closest('table')
    ?.querySelector<HTMLElement>(`[data-day="${addDays(day, step)}"]`)
    ?.focus();
}

function Chips({ items, more }: Pick<MonthCalendarProps, 'items' | 'more'>) {
  return (
    <>
      {items.map((item, index) => (
        <span
          key={item.id}
          className={classes(
            'block w-full overflow-hidden rounded-md px-0.5 py-px text-[10px] font-medium whitespace-nowrap text-ink sm:px-1.5 sm:py-0.5 sm:text-[13px] sm:text-ellipsis print:py-0 print:text-[10px] print:whitespace-normal',
            pastelOf(item.colorId),
            index >= shownItems && 'hidden print:block',
          )}
        >
          <span className="sm:hidden">{item.label.split(' ')[0]}</span>
          <span className="max-sm:hidden">{item.label}</span>
        </span>
      ))}
      {items.length > shownItems && (
        <span className="text-[10px] leading-tight font-semibold text-quiet sm:px-1.5 sm:text-[13px] print:hidden">
          {more(items.length - shownItems)}
        </span>
      )}
    </>
  );
}

export function MonthCalendar(props: MonthCalendarProps) {
  const { month, today, picked, items, describe, more, onOpenDay, add } = props;
  const format = useFormat();
  const [focused, setFocused] = useState(today);
  const { start, end } = weeksOf(month);
  const tabStop = focused >= start && focused <= end ? focused : firstDayOf(month);
  const mondays = eachDay(start, end).filter((_, index) => index % 7 === 0);
  const weekOf = (monday: Day) => eachDay(monday, addDays(monday, 6));

  function cell(day: Day) {
    const onThatDay = items.filter((item) => item.date === day);
    const isOutside = monthOf(day) !== month;
    const tabIndex = day === tabStop ? 0 : -1;
    return (
      <td
        key={day}
        className={classes(
          'group relative h-px border-t p-0 align-top not-first:border-l',
          (isOutside || !isWorkday(day)) && 'bg-sunken/60',
        )}
      >
        <button
          type="button"
          data-day={day}
          tabIndex={tabIndex}
          aria-current={day === today ? 'date' : undefined}
          aria-label={`${format.day(day)}, ${describe(onThatDay)}`}
          onClick={() => onOpenDay(day)}
          onFocus={() => setFocused(day)}
          onKeyDown={(event) => moveFocus(event, day)}
          className={classes(
            'flex size-full min-h-21 flex-col items-start gap-0.5 p-0.5 text-left -outline-offset-2 hover:bg-sky/40 sm:min-h-27 sm:gap-1 sm:p-1.5',
            isOutside && 'saturate-0',
            day === picked && 'bg-sky/40 ring-2 ring-brand ring-inset print:ring-0',
          )}
        >
          <span
            className={classes(
              'grid size-6 place-items-center rounded-full text-[13px] tabular-nums sm:text-sm',
              day === today
                ? 'bg-accent font-bold text-on-brand'
                : isOutside
                  ? 'text-quiet'
                  : 'font-semibold',
            )}
          >
            {Number(day.slice(8))}
          </span>
          <Chips items={onThatDay} more={more} />
        </button>
        {add?.isOffered(day) && (
          <button
            type="button"
            tabIndex={tabIndex}
            aria-label={`${add.label}, ${format.day(day)}`}
            onClick={() => add.onAdd(day)}
            className="absolute top-1 right-1 grid size-7 place-items-center rounded-lg text-edge/70 group-hover:text-brand hover:bg-sky max-sm:hidden print:hidden"
          >
            <Plus aria-hidden className="size-4" />
          </button>
        )}
      </td>
    );
  }

  return (
    <table aria-label={capitalise(format.month(month))} className="w-full table-fixed border-collapse">
      <thead>
        <tr>
          {weekOf(start).map((day) => (
            <th
              key={day}
              scope="col"
              className="pb-2 text-[13px] font-semibold text-quiet sm:px-2 sm:text-left"
            >
              <span className="md:hidden">{capitalise(format.shortWeekday(day))}</span>
              <span className="max-md:hidden">{capitalise(format.weekday(day))}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mondays.map((monday) => (
          <tr key={monday} className="break-inside-avoid">
            {weekOf(monday).map(cell)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
