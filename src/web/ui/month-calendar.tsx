import { Plus, UsersRound } from 'lucide-react';
import { useState, type ComponentProps, type KeyboardEvent } from 'react';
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
import { useUiText } from './messages/index.ts';
import { pastelOf } from './pastels.ts';

export interface CalendarItem {
  id: string;
  date: Day;
  label: string;
  /** A second line, such as its hours. */
  detail?: string;
  /** The id whose pastel it takes. */
  colorId: string;
  /** Planned, but not happening. */
  isOff?: boolean;
}

interface MonthCalendarProps {
  month: Month;
  today: Day;
  /** A day to point out, such as the one that a date picker led to. */
  picked?: Day;
  items: CalendarItem[];
  /** Why a day is closed, if it is. */
  closureOn: (day: Day) => string | undefined;
  /** A figure and a word, beside the day's number. */
  noteOn?: (day: Day) => { count: number; text: string; isAlarming: boolean } | undefined;
  /** What a screen reader says of a day's content. */
  describe: (items: CalendarItem[]) => string;
  /** Stands for the items beyond the first two. */
  more: (count: number) => string;
  onOpenDay: (day: Day) => void;
  /** Makes each item a button of its own, under its day's. For days that hold one or two. */
  press?: { labelOf: (item: CalendarItem) => string; onPress: (item: CalendarItem) => void };
  /** A phone shows the + only with `isOnPhone`: elsewhere the day's dialog offers it. */
  add?: { label: string; isOnPhone?: boolean; isOffered: (day: Day) => boolean; onAdd: (day: Day) => void };
}

/** The whole weeks, Monday first, that show a month. Ask the server for this range. */
export function weeksOf(month: Month): { start: Day; end: Day } {
  return { start: mondayOf(firstDayOf(month)), end: addDays(mondayOf(lastDayOf(month)), 6) };
}

const shownItems = 2;
const lookOf = ({ isOff, colorId }: CalendarItem) =>
  isOff ? 'bg-sunken text-quiet line-through' : `text-ink ${pastelOf(colorId)}`;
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

function ItemLabel({ label, detail }: CalendarItem) {
  return (
    <>
      <span className="sm:hidden">{label.split(' ')[0]}</span>
      <span className="max-sm:hidden">{label}</span>
      {detail && (
        <span className="block text-[10px] leading-tight font-normal whitespace-normal tabular-nums sm:text-xs">
          {detail}
        </span>
      )}
    </>
  );
}

function Chips({ items, more }: Pick<MonthCalendarProps, 'items' | 'more'>) {
  return (
    <>
      {items.map((item, index) => (
        <span
          key={item.id}
          className={classes(
            'block w-full overflow-hidden rounded-md px-0.5 py-px text-[10px] font-medium whitespace-nowrap',
            'sm:px-1.5 sm:py-0.5 sm:text-[13px] sm:text-ellipsis print:py-0 print:text-[10px]',
            'print:whitespace-normal',
            lookOf(item),
            index >= shownItems && 'hidden print:block',
          )}
        >
          <ItemLabel {...item} />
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

function ItemButton({ item, ...button }: { item: CalendarItem } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className={classes(
        'mx-0.5 mb-0.5 min-h-11 overflow-hidden rounded-lg border border-ink/10 text-[11px] font-medium',
        'whitespace-nowrap',
        'hover:border-brand',
        'sm:mx-1.5 sm:mb-1.5 sm:px-1.5 sm:text-left sm:text-[13px] sm:text-ellipsis',
        lookOf(item),
      )}
      {...button}
    >
      <ItemLabel {...item} />
    </button>
  );
}

export function MonthCalendar(props: MonthCalendarProps) {
  const { month, today, picked, items, closureOn, noteOn, describe, more, onOpenDay, press, add } = props;
  const ui = useUiText();
  const format = useFormat();
  const [focused, setFocused] = useState(today);
  const { start, end } = weeksOf(month);
  const tabStop = focused >= start && focused <= end ? focused : firstDayOf(month);
  const mondays = eachDay(start, end).filter((_, index) => index % 7 === 0);
  const weekOf = (monday: Day) => eachDay(monday, addDays(monday, 6));

  function cell(day: Day) {
    const onThatDay = items
      .filter((item) => item.date === day)
      .toSorted((a, b) => Number(a.isOff ?? false) - Number(b.isOff ?? false));
    const closure = closureOn(day);
    const note = noteOn?.(day);
    const isOutside = monthOf(day) !== month;
    const tabIndex = day === tabStop ? 0 : -1;
    return (
      <td
        key={day}
        className={classes(
          'group relative h-px border-t p-0 align-top not-first:border-l',
          (isOutside || !isWorkday(day)) && 'bg-sunken/60',
          closure && 'hatched',
        )}
      >
        <div className={classes('flex size-full min-h-21 flex-col sm:min-h-27', isOutside && 'saturate-0')}>
          <button
            type="button"
            data-day={day}
            tabIndex={tabIndex}
            aria-current={day === today ? 'date' : undefined}
            aria-label={[format.day(day), closure && ui.closedFor(closure), describe(onThatDay), note?.text]
              .filter(Boolean)
              .join(', ')}
            onClick={() => onOpenDay(day)}
            onFocus={() => setFocused(day)}
            onKeyDown={(event) => moveFocus(event, day)}
            className={classes(
              'flex min-h-11 w-full grow flex-col items-start gap-0.5 p-0.5 text-left -outline-offset-2 hover:bg-sky/40 sm:gap-1 sm:p-1.5',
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
            {closure && (
              <span
                title={closure}
                className="w-full px-0.5 text-[10px] leading-tight font-semibold text-quiet sm:px-1.5 sm:text-[13px]"
              >
                {ui.closed}
                <span className="line-clamp-2 font-normal max-sm:hidden">{closure}</span>
              </span>
            )}
            {note && (
              <span
                className={classes(
                  'px-0.5 text-[10px] leading-tight tabular-nums sm:px-1.5 sm:text-[13px]',
                  note.isAlarming ? 'font-semibold text-bad' : 'text-quiet',
                )}
              >
                <strong className="text-[13px] text-ink max-sm:block max-sm:text-[11px]">
                  <UsersRound aria-hidden className="mr-0.5 inline size-3 align-[-1px] text-quiet sm:mr-1" />
                  {note.count}
                </strong>
                {note.text && <span className="max-sm:hidden"> · </span>}
                {note.text}
              </span>
            )}
            {!press && <Chips items={onThatDay} more={more} />}
          </button>
          {press &&
            onThatDay.map((item) => (
              <ItemButton
                key={item.id}
                item={item}
                tabIndex={tabIndex}
                aria-label={press.labelOf(item)}
                onClick={() => press.onPress(item)}
              />
            ))}
          {add?.isOffered(day) && (
            <button
              type="button"
              tabIndex={tabIndex}
              aria-label={`${add.label}, ${format.day(day)}`}
              onClick={() => add.onAdd(day)}
              className={classes(
                'grid h-11 place-items-center rounded-lg text-edge group-hover:text-brand hover:bg-sky sm:absolute sm:top-1 sm:right-1 sm:size-7 sm:text-edge/70 print:hidden',
                !add.isOnPhone && 'max-sm:hidden',
              )}
            >
              <Plus aria-hidden className="size-4" />
            </button>
          )}
        </div>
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
              className="pb-2 text-center text-[13px] font-semibold text-quiet sm:px-2 sm:text-left"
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
