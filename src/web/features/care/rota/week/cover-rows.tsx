import { useText } from '../messages/index.ts';
import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { classes } from '#web/ui/classes.ts';
import type { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import type { Scale } from './shift-bar.tsx';
import type { Moment } from '#contract/features/care/rota/cover.ts';

const spareOf = ([planned, required]: readonly [number, number]) => planned - required;

/** Shows the adults planned against those required, at the worst moment of each half-hour. */
export function CoverRows({
  moments,
  sections,
  scale: [from, to],
}: {
  moments: Moment[];
  sections: SectionLabel[];
  scale: Scale;
}) {
  const text = useText();
  const slots = Array.from({ length: (to - from) / 30 }, (_, index) => {
    const at = from + 30 * index;
    return {
      time: timeOfMinute(at),
      during: moments.filter(({ start, end }) => minuteOfDay(start) < at + 30 && at < minuteOfDay(end)),
    };
  });
  const rows = [
    {
      label: text.cover,
      short: 'bg-rose font-bold text-bad',
      countsOf: ({ planned, adults }: Moment) => [planned, adults] as const,
    },
    ...sections.map(({ id, name }) => ({
      label: name,
      short: 'bg-butter text-warn',
      countsOf: (moment: Moment) => [moment.plannedIn[id] ?? 0, moment.sections[id] ?? 0] as const,
    })),
  ];
  const heading = 'sticky left-0 z-10 w-(--names) bg-surface px-3 py-1 text-left text-[13px] font-semibold';
  return (
    <table className="w-full table-fixed border-t text-center text-[11px] tabular-nums">
      <tbody>
        {rows.map(({ label, short, countsOf }) => (
          <tr key={label}>
            <th scope="row" className={heading}>
              {label}
            </th>
            {slots.map(({ time, during }) => {
              const [worst] = during.map(countsOf).toSorted((a, b) => spareOf(a) - spareOf(b));
              return (
                <td
                  key={time}
                  className={classes(
                    'border border-surface',
                    worst && (spareOf(worst) < 0 ? short : 'bg-mint text-good'),
                  )}
                >
                  {worst && <span className="sr-only">{time} </span>}
                  {worst?.join('/')}
                </td>
              );
            })}
          </tr>
        ))}
        <tr className="text-quiet">
          <th scope="row" className={heading}>
            {text.children}
          </th>
          {slots.map(({ time, during }) => (
            <td key={time}>{Math.max(0, ...during.map(({ children }) => children)) || ''}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
