import { useQuery } from '@tanstack/react-query';
import { addDays, isWorkday, type Day } from '#contract/days.ts';
import type { OccupancyDay } from '#contract/features/planning/occupancy/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { capitalise } from '#contract/format.ts';
import { useClosedDays } from '#web/lib/closed-days.ts';
import { useFormat } from '#web/lib/language.ts';
import { classes } from '#web/ui/classes.ts';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, bookingTopics } from './api.ts';
import { useText } from './messages/index.ts';

function shadeOf(free: number): string {
  if (free < 0) return 'bg-rose font-bold text-bad';
  if (free === 0) return 'bg-sunken text-quiet';
  return free < 3 ? 'bg-mint text-good' : 'bg-good text-on-brand';
}

function Grid({
  days,
  title,
  isClosed,
}: {
  days: OccupancyDay[];
  title: string;
  isClosed: (day: Day) => boolean;
}) {
  const text = useText().heat;
  const format = useFormat();
  const times = [...new Set(days.flatMap(({ slots }) => slots.map(({ time }) => time)))].toSorted();
  const shown = days.filter(({ date, slots }) => slots.length > 0 || (isClosed(date) && isWorkday(date)));

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, which a keyboard must be able to do
    <section aria-label={title} tabIndex={0} className="relative overflow-x-auto">
      <table className="w-full min-w-176 table-fixed border-separate border-spacing-0.5 text-center text-[13px] tabular-nums">
        <thead>
          <tr className="text-xs text-quiet">
            <th scope="col" className="sticky left-0 w-18 bg-surface">
              <span className="sr-only">{text.day}</span>
            </th>
            {times.map((time) => (
              <th key={time} scope="col" className="text-left font-medium whitespace-nowrap">
                <span className={time.endsWith('30') ? 'sr-only' : undefined}>{time}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ date, slots }) => (
            <tr key={date}>
              <th scope="row" className="sticky left-0 bg-surface text-left font-semibold">
                {capitalise(format.shortWeekday(date))} {Number(date.slice(8))}
              </th>
              {slots.length === 0 ? (
                <td colSpan={Math.max(1, times.length)} className="hatched h-7 rounded-md text-quiet">
                  {text.closed}
                </td>
              ) : (
                times.map((time) => {
                  const slot = slots.find((it) => it.time === time);
                  const free = slot && slot.places !== null ? slot.places - slot.booked : undefined;
                  return (
                    <td key={time} className={classes('h-7 rounded-md', free !== undefined && shadeOf(free))}>
                      {free}
                    </td>
                  );
                })
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A week's free places, by day and half-hour, in a section or in the whole centre. */
export function HeatMap({ monday, section }: { monday: Day; section?: Named }) {
  const text = useText();
  const range = { start: monday, end: addDays(monday, 6) };
  const query = useQuery({
    ...api.query('GET /api/occupancy', { ...range, sectionId: section?.id }),
    meta: bookingTopics,
  });
  const closureOn = useClosedDays(range);
  const title = section?.name ?? text.center;
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <h3 className="font-bold">{title}</h3>
      <Loaded query={query} skeleton={<Skeleton className="h-43" />}>
        {({ days }) => <Grid days={days} title={title} isClosed={(day) => closureOn(day) !== undefined} />}
      </Loaded>
    </div>
  );
}
