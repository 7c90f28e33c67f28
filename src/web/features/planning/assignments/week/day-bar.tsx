import { useRef, useState, type PointerEvent } from 'react';
import type { WeekCell } from '#contract/features/care/week/endpoints.ts';
import { minuteOfDay, spansText, timeOfMinute, type Span } from '#contract/hours.ts';
import { classes } from '#web/ui/classes.ts';

/** The minutes of the day at which a cell starts and ends. */
export type Scale = readonly [from: number, to: number];

interface DayBarProps {
  spans: Span[];
  visits: WeekCell['visits'];
  scale: Scale;
  /** Its background, or nothing for a day that is planned but not happening. */
  look?: string;
  label: string;
  onResize?: (spans: Span[]) => void;
}

const step = 15;

/** A day's hours drawn to scale, with the real times along its foot. Its two ends can be dragged. */
export function DayBar({ spans: saved, visits, scale: [from, to], look, label, onResize }: DayBarProps) {
  const track = useRef<HTMLSpanElement>(null);
  const [dragged, setDragged] = useState<Span[]>();
  const spans = dragged ?? saved;
  const percentAt = (time: string) =>
    Math.min(100, Math.max(0, (100 * (minuteOfDay(time) - from)) / (to - from)));
  const placeOf = ({ start, end }: Span) => ({
    left: `${percentAt(start)}%`,
    right: `${100 - percentAt(end)}%`,
  });

  function drag({ clientX }: PointerEvent, place: number, edge: keyof Span): void {
    const box = track.current?.getBoundingClientRect();
    const span = spans[place];
    if (!dragged || !box || !span) return;
    const pointed = step * Math.round((from + ((to - from) * (clientX - box.left)) / box.width) / step);
    const [least, most] =
      edge === 'start'
        ? [from, minuteOfDay(span.end) - step]
        : [minuteOfDay(span.start) + step, Math.min(to, 24 * 60 - step)];
    setDragged(
      spans.with(place, { ...span, [edge]: timeOfMinute(Math.min(most, Math.max(least, pointed))) }),
    );
  }

  function handle(place: number, edge: keyof Span) {
    return (
      <span
        data-edge={edge}
        className={`absolute inset-y-0 z-10 hidden w-2.5 cursor-ew-resize rounded-md group-hover:bg-ink/15 pointer-fine:block ${edge === 'start' ? 'left-0' : 'right-0'}`}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDragged(saved);
        }}
        onPointerMove={(event) => drag(event, place, edge)}
        onPointerCancel={() => setDragged(undefined)}
        onPointerUp={() => {
          if (spansText(spans) !== spansText(saved)) onResize?.(spans);
          setDragged(undefined);
        }}
      />
    );
  }

  return (
    <span ref={track} aria-hidden className="relative grid h-7 w-full place-items-center print:h-3.5">
      {spans.map((span, place) => (
        // oxlint-disable-next-line react/no-array-index-key -- it keeps the pointer while its times change
        <span
          key={place}
          style={placeOf(span)}
          className={classes(
            'absolute inset-y-0 rounded-md border',
            look ? `border-ink/15 ${look}` : 'hatched border-dashed border-edge',
          )}
        >
          {onResize && place === 0 && handle(place, 'start')}
          {onResize && place === spans.length - 1 && handle(place, 'end')}
        </span>
      ))}
      {visits.map(({ start, end }) => (
        <span
          key={start}
          style={placeOf({ start, end: end ?? start })}
          className="absolute -bottom-px h-1 min-w-1.5 rounded-full bg-brand"
        />
      ))}
      <span className="pointer-events-none relative max-w-full truncate text-xs font-medium tabular-nums print:text-[9px]">
        {dragged ? spansText(spans) : label}
      </span>
    </span>
  );
}
