import { Plus } from 'lucide-react';
import { Fragment } from 'react';
import { isWorkday, type Day } from '#contract/days.ts';
import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import { hours } from '#contract/features/care/activities/rules.ts';
import { capitalise } from '#contract/format.ts';
import { minuteOfDay } from '#contract/hours.ts';
import { splitName } from '#contract/names.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import { useUiText } from '#web/ui/messages/index.ts';
import { layOut, type Placed } from './layout.ts';
import { lookOf } from './look.ts';
import { useText } from './messages/index.ts';
import { nannyNamesOf, timesOf, type WeekProps } from './week.ts';

const hourOf = (minutes: number) => Math.floor(minutes / 60);
const firstHour = hourOf(minuteOfDay(hours.opening));
const lastHour = hourOf(minuteOfDay(hours.closing));
const rows = Array.from({ length: lastHour - firstHour + 1 }, (_, index) => firstHour + index);

/** An hour is 4 rem: a row's `h-16`. */
const heightOf = (minutes: number) => `${minutes / 15}rem`;
const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** A crowded day takes the room that an empty weekend leaves. */
function weightOf(day: Day, placed: Placed<Activity>[]): number {
  if (placed.length === 0) return isWorkday(day) ? 1 : 0.62;
  return 0.1 + 0.9 * Math.min(4, Math.max(...placed.map(({ lanes }) => lanes)));
}

function Block({ placed, onOpen }: { placed: Placed<Activity> } & Pick<WeekProps, 'onOpen'>) {
  const text = useText();
  const format = useFormat();
  const { item: activity, start, end, lane, span, lanes } = placed;
  const { emoji, color } = lookOf(activity.name);
  const names = nannyNamesOf(activity);
  const summary = text.summary(activity.name, activity.startTime, activity.endTime, format.list(names));
  const minutes = end - start;
  return (
    <div
      className="@container absolute z-10 px-0.5 pt-px pb-0.5"
      style={{
        top: heightOf(start % 60),
        height: heightOf(minutes),
        left: percent(lane, lanes),
        width: percent(span, lanes),
      }}
    >
      <button
        type="button"
        aria-label={summary}
        aria-haspopup="dialog"
        title={summary}
        onClick={() => onOpen(activity)}
        className={classes(
          'flex size-full flex-col overflow-hidden rounded-lg border border-ink/10 px-1.5 py-1 text-left text-xs leading-4 outline-offset-0 *:shrink-0 hover:border-brand',
          color,
        )}
      >
        <span
          className={classes(
            'w-full text-[13px] font-semibold @max-[6.5rem]:text-xs @max-[5rem]:text-[11px]',
            minutes < 60 ? 'truncate' : minutes < 90 ? 'line-clamp-2' : 'line-clamp-3',
          )}
        >
          <span className="@max-[5rem]:hidden">{emoji} </span>
          {/* A word that is too long for its lane ends in an ellipsis, instead of breaking anywhere. */}
          {activity.name.split(' ').map((word, index) => (
            <Fragment key={index}>
              <span className="inline-block max-w-full truncate align-bottom">{word}</span>{' '}
            </Fragment>
          ))}
        </span>
        {minutes >= 45 && (
          <span className="w-full truncate text-[11px] tabular-nums">
            <span className="@max-[5.5rem]:hidden">{timesOf(activity)}</span>
            <span className="@min-[5.5rem]:hidden">{activity.startTime}</span>
          </span>
        )}
        {minutes >= 75 && (
          <span className="w-full truncate text-quiet">
            {names.map((name) => splitName(name).firstName).join(', ')}
          </span>
        )}
      </button>
    </div>
  );
}

function DayHeading({ day, onAdd }: { day: Day; onAdd?: () => void }) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const label = (
    <>
      <span className="text-[13px] font-semibold text-quiet">
        <span className="xl:hidden">{capitalise(format.shortWeekday(day))}</span>
        <span className="max-xl:hidden">{capitalise(format.weekday(day))}</span>
      </span>
      <span
        className={classes(
          'relative grid size-7 place-items-center rounded-full font-bold tabular-nums',
          day === today && 'bg-accent text-on-brand',
        )}
      >
        {Number(day.slice(8))}
        {onAdd && (
          <Plus
            aria-hidden
            className="absolute left-full size-4 text-edge group-hover:text-brand print:hidden"
          />
        )}
      </span>
    </>
  );
  const stack = 'flex w-full flex-col items-center gap-0.5 py-2';
  if (!onAdd) return <div className={stack}>{label}</div>;
  return (
    <button
      type="button"
      aria-label={text.addOn(format.day(day))}
      title={text.add}
      onClick={onAdd}
      className={classes(stack, 'group -outline-offset-2 hover:bg-sky/40')}
    >
      {label}
    </button>
  );
}

/** Each activity sits in the cell of its starting hour, and hangs over the rows that it lasts. */
export function WeekTable({ days, onOpen }: WeekProps) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const ui = useUiText();
  const columns = days.map(({ day, closure, activities, onAdd }) => {
    const placed = layOut(activities);
    return { day, closure, onAdd, placed, weight: weightOf(day, placed) };
  });
  const totalWeight = columns.reduce((total, { weight }) => total + weight, 0);

  return (
    <table aria-label={text.title} className="isolate w-full table-fixed border-collapse">
      <thead>
        <tr>
          <th scope="col" className="w-12">
            <span className="sr-only">{text.hourColumn}</span>
          </th>
          {columns.map(({ day, closure, weight, onAdd }) => (
            <th
              key={day}
              scope="col"
              aria-label={closure ? `${format.day(day)}, ${ui.closedFor(closure)}` : format.day(day)}
              aria-current={day === today ? 'date' : undefined}
              className="border-l p-0 align-top"
              style={{ width: percent(weight * 0.95, totalWeight) }}
            >
              <DayHeading day={day} onAdd={onAdd} />
              {closure && (
                <p
                  title={closure}
                  className="-mt-1 mb-1.5 line-clamp-2 px-1 text-xs font-semibold text-quiet"
                >
                  {ui.closedFor(closure)}
                </p>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((hour) => (
          <tr key={hour} className={classes('border-t', hour === lastHour ? 'h-8' : 'h-16')}>
            <th
              scope="row"
              className="pt-1 pr-2 text-right align-top text-xs font-medium text-quiet tabular-nums"
            >
              {text.hour(hour)}
            </th>
            {columns.map(({ day, closure, placed }) => (
              <td
                key={day}
                className={classes(
                  'relative border-l bg-clip-padding p-0',
                  day === today ? 'bg-sky/25' : !isWorkday(day) && 'bg-sunken/60',
                  closure && 'hatched',
                )}
              >
                {placed
                  .filter(({ start }) => hourOf(start) === hour)
                  .map((block) => (
                    <Block key={block.item.id} placed={block} onOpen={onOpen} />
                  ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
