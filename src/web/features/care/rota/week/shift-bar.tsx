import { useText } from '../messages/index.ts';
import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { useLanguage } from '#web/lib/language.ts';
import { shiftsText } from '#contract/features/care/rota/wording.ts';
import { pastels } from '#web/ui/pastels.ts';
import { classes } from '#web/ui/classes.ts';
import { minutesOf, type Span, minuteOfDay, spansText, timeOfMinute } from '#contract/hours.ts';
import type { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import type { RotaShift } from '#contract/features/care/rota/endpoints.ts';
import { Pin } from 'lucide-react';

const step = 15;

export type Scale = readonly [from: number, to: number];

export const placeOn = ([from, to]: Scale, { start, end }: Span) => ({
  left: `${(100 * (minuteOfDay(start) - from)) / (to - from)}%`,
  width: `${(100 * minutesOf({ start, end })) / (to - from)}%`,
});

/** Stops at 00:00 and at 23:59. */
export const timeWithinDay = (minute: number) => timeOfMinute(Math.max(0, Math.min(24 * 60 - 1, minute)));

type Grip = 'start' | 'end' | 'whole' | 'break';

/** A break that no longer fits goes. A move that would leave the day, or empty the shift, does nothing. */
function moved(shift: RotaShift, grip: Grip, minutes: number): RotaShift {
  const later = (time: string) => timeWithinDay(minuteOfDay(time) + minutes);
  const start = grip === 'start' || grip === 'whole' ? later(shift.start) : shift.start;
  const end = grip === 'end' || grip === 'whole' ? later(shift.end) : shift.end;
  const breaks = shift.breaks
    .map((pause) =>
      grip === 'whole' || grip === 'break' ? { start: later(pause.start), end: later(pause.end) } : pause,
    )
    .filter((pause) => start < pause.start && pause.end < end);
  return start < end && (grip !== 'break' || breaks.length === shift.breaks.length)
    ? { ...shift, start, end, breaks }
    : shift;
}

interface ShiftBarProps {
  shift: RotaShift;
  name: string;
  section?: SectionLabel;
  scale: Scale;
  /** Called with no shift to remove this one. */
  onChange: (shift?: RotaShift) => void;
  onOpen: () => void;
}

/** A finger scrolls the day and taps a bar to open it. A mouse or a pen drags it too. */
export function ShiftBar({ shift, name, section, scale, onChange, onOpen }: ShiftBarProps) {
  const text = useText().shift;
  const language = useLanguage();
  const [drag, setDrag] = useState<{ grip: Grip; x: number; minutes: number }>();
  const wasDragged = useRef(false);
  const shown = drag ? moved(shift, drag.grip, drag.minutes) : shift;

  function grab(event: PointerEvent<HTMLButtonElement>): void {
    wasDragged.current = false;
    if (event.pointerType === 'touch' || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({
      grip: ((event.target as HTMLElement).dataset.grip as Grip | undefined) ?? 'whole',
      x: event.clientX,
      minutes: 0,
    });
  }

  function pull({ clientX, currentTarget }: PointerEvent<HTMLButtonElement>): void {
    if (!drag) return;
    const perPixel = (scale[1] - scale[0]) / (currentTarget.parentElement?.clientWidth ?? 1);
    const minutes = step * Math.round(((clientX - drag.x) * perPixel) / step);
    wasDragged.current ||= minutes !== 0;
    setDrag({ ...drag, minutes });
  }

  function drop(): void {
    if (drag?.minutes) onChange(shown);
    setDrag(undefined);
  }

  function press(event: KeyboardEvent): void {
    const minutes = { ArrowLeft: -step, ArrowRight: step }[event.key];
    wasDragged.current = false;
    if (event.key === 'Delete' || event.key === 'Backspace') onChange();
    if (!minutes || event.altKey) return;
    event.preventDefault();
    onChange(moved(shift, event.shiftKey ? 'end' : 'whole', minutes));
  }

  return (
    <button
      type="button"
      aria-label={[name, shiftsText([shown], language), section?.name, shift.isPinned && text.pinned]
        .filter(Boolean)
        .join(', ')}
      style={placeOn(scale, shown)}
      className={classes(
        'absolute inset-y-1 flex cursor-grab items-center overflow-hidden rounded-lg border border-edge px-2.5 text-[13px] font-semibold select-none',
        section ? pastels[section.color] : 'bg-sky',
      )}
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={drop}
      onPointerCancel={() => setDrag(undefined)}
      onKeyDown={press}
      onClick={() => wasDragged.current || onOpen()}
    >
      {shown.breaks.map((pause) => (
        <span
          key={pause.start}
          data-grip="break"
          style={placeOn([minuteOfDay(shown.start), minuteOfDay(shown.end)], pause)}
          className="absolute inset-y-0 border-x border-dashed border-edge bg-surface"
        />
      ))}
      <span className="pointer-events-none relative flex items-center gap-1 whitespace-nowrap tabular-nums">
        {shift.isPinned && <Pin aria-hidden className="size-3.5" />}
        {spansText([shown])}
      </span>
      <span data-grip="start" className="absolute inset-y-0 left-0 w-2.5 cursor-ew-resize" />
      <span data-grip="end" className="absolute inset-y-0 right-0 w-2.5 cursor-ew-resize" />
    </button>
  );
}
