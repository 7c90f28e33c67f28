import { Plus, TriangleAlert } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import type { Day } from '#contract/days.ts';
import type { DayTotal, Week, WeekCell, WeekGroup } from '#contract/features/care/week/endpoints.ts';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { capitalise } from '#contract/format.ts';
import { spansText, type Span } from '#contract/hours.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import { useUiText } from '#web/ui/messages/index.ts';
import { pastelOf, pastels } from '#web/ui/pastels.ts';
import { useText } from '../messages/index.ts';
import { canPlan } from '../rights.ts';
import { DayBar, type Scale } from './day-bar.tsx';

export interface WeekView {
  days: Week['days'];
  /** The only day that a phone shows. */
  phoneDay?: Day;
  scale: Scale;
  closureOn: (day: Day) => string | undefined;
  onOpen: (child: Named, cell: WeekCell) => void;
  onRemove: (assignment: Assignment) => void;
  onResize: (assignment: Assignment, hours: Span[]) => void;
}

const arrowSteps: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

const columnLook = ({ phoneDay, closureOn }: WeekView, date: Day) =>
  classes('border-l', date !== phoneDay && 'not-print:max-md:hidden', closureOn(date) && 'hatched');

export function Totals({ totals, view, label }: { totals: DayTotal[]; view: WeekView; label: string }) {
  const text = useText().week;
  return (
    <tr className="border-t bg-sunken/60 text-center text-sm tabular-nums print:text-[11px]">
      <th scope="row" className="w-36 px-3 py-2 text-left text-[13px] font-semibold sm:w-44 print:py-1">
        {label}
      </th>
      {totals.map(({ date, count, places, requiredAdults }) => {
        const isOver = count > (places ?? count);
        return (
          <td key={date} className={columnLook(view, date)}>
            {!view.closureOn(date) && (
              <>
                <strong className={classes(isOver && 'text-bad')}>
                  {isOver && (
                    <TriangleAlert aria-label={text.over} className="mr-1 inline size-4 align-[-3px]" />
                  )}
                  {places === null ? count : `${count} / ${places}`}
                </strong>
                <span className="text-quiet"> · {text.adults(requiredAdults)}</span>
              </>
            )}
          </td>
        );
      })}
    </tr>
  );
}

interface CellProps {
  child: Named;
  cell: WeekCell;
  look: string;
  view: WeekView;
  row: number;
  column: number;
  isTabStop: boolean;
  onFocus: () => void;
}

function Cell({ child, cell, look, view, row, column, isTabStop, onFocus }: CellProps) {
  const text = useText();
  const format = useFormat();
  const me = useMe();
  const { date, assignment, visits, isElsewhere } = cell;
  const spans = assignment
    ? (assignment.hours ?? view.days.find((day) => day.date === date)?.usualHours ?? [])
    : [];
  const isOff = assignment?.absent ?? view.closureOn(date) !== undefined;
  const isEditable = !isElsewhere && (assignment ? !assignment.locked : canPlan(me, date));
  const real = visits.map(({ start, end }) => `${start}–${end ?? '…'}`).join(', ');
  const said = [
    spansText(spans) || text.nothingPlanned,
    assignment?.absent && text.absent,
    assignment?.nanny && text.withNanny(assignment.nanny.name),
    real && text.week.real(real),
  ]
    .filter(Boolean)
    .join(', ');

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>): void {
    if (event.key === 'Delete' && assignment && isEditable) view.onRemove(assignment);
    const [down, across] = arrowSteps[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();

    event.currentTarget
      .closest('table')
      ?.querySelector<HTMLElement>(`[data-position="${row + down} ${column + across}"]`)
      ?.focus();
  }

  return (
    <td className={classes('p-0', columnLook(view, date), isElsewhere && 'bg-sunken')}>
      <button
        type="button"
        data-position={`${row} ${column}`}
        tabIndex={isTabStop ? 0 : -1}
        aria-disabled={!isEditable}
        aria-label={`${child.name}, ${format.day(date)}, ${said}`}
        title={said}
        className="group relative flex min-h-11 w-full items-center px-1 -outline-offset-2 not-aria-disabled:hover:bg-sky/40 md:min-h-9 print:min-h-0"
        onFocus={onFocus}
        onKeyDown={onKeyDown}
        onClick={({ target }) =>
          isEditable && !(target instanceof HTMLElement && target.dataset.edge) && view.onOpen(child, cell)
        }
      >
        <DayBar
          spans={spans}
          visits={visits}
          scale={view.scale}
          look={isOff ? undefined : look}
          label={assignment?.absent ? text.away : spansText(spans)}
          onResize={assignment && isEditable ? (hours) => view.onResize(assignment, hours) : undefined}
        />
        {isEditable && !assignment && (
          <Plus
            aria-hidden
            className="absolute inset-0 m-auto size-4 text-edge md:opacity-0 md:group-hover:opacity-100 md:group-focus-visible:opacity-100 print:hidden"
          />
        )}
      </button>
    </td>
  );
}

/** One section's week. It is one stop for Tab, and the arrow keys move between its cells. */
export function WeekTable({
  group: { section, rows, totals },
  title,
  view,
}: {
  group: WeekGroup;
  title: string;
  view: WeekView;
}) {
  const text = useText().week;
  const ui = useUiText();
  const format = useFormat();
  const { today } = useMe();
  const [focused, setFocused] = useState<string>();
  const stopRow = Math.max(
    0,
    rows.findIndex(({ child }) => child.id === focused),
  );

  return (
    <table aria-label={title} className="w-full table-fixed border-collapse">
      <thead>
        <tr className="text-[13px] print:text-[11px]">
          <th
            scope="col"
            className={classes(
              'w-36 px-3 py-2 text-left text-base font-bold sm:w-44',
              section && pastels[section.color],
            )}
          >
            {title}
          </th>
          {view.days.map(({ date }) => (
            <th
              key={date}
              scope="col"
              className={classes(
                'px-1 font-semibold',
                columnLook(view, date),
                date === today ? 'text-accent' : 'text-quiet',
              )}
            >
              {capitalise(format.shortWeekday(date))} {format.shortDay(date)}
              {view.closureOn(date) && (
                <span className="block truncate font-normal">
                  {ui.closed} · {view.closureOn(date)}
                </span>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.length === 0 && (
          <tr className="border-t">
            <td className="p-3 text-quiet">{text.noChild}</td>
            {view.days.map(({ date }) => (
              <td key={date} aria-hidden className={columnLook(view, date)} />
            ))}
          </tr>
        )}
        {rows.map(({ child, days }, row) => (
          <tr key={child.id} className="border-t">
            <th
              scope="row"
              title={child.name}
              className="truncate px-3 text-left text-sm font-medium print:text-[11px]"
            >
              <PersonLink kind="child" id={child.id} name={child.name} />
            </th>
            {days.map((cell, column) => (
              <Cell
                key={cell.date}
                {...{ child, cell, view }}
                look={section ? pastels[section.color] : pastelOf(child.id)}
                row={row}
                column={column}
                isTabStop={row === stopRow && cell.date === view.phoneDay}
                onFocus={() => setFocused(child.id)}
              />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <Totals totals={totals} view={view} label={text.count} />
      </tfoot>
    </table>
  );
}
