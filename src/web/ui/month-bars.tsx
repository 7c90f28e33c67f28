import { firstDayOf, type Month } from '#contract/days.ts';
import { useFormat } from '#web/lib/language.ts';

type Pair<Value> = readonly [Value, Value];

/** Outlined against filled, so that the two differ by more than colour. */
const looks = ['border border-brand bg-sky', 'bg-brand'] as const;
const sides = [0, 1] as const;

/** A round figure at or above the highest bar, whose half is round too. */
function scaleFor(highest: number): number {
  const step = 2 * 10 ** Math.floor(Math.log10(highest / 2));
  return Math.ceil(highest / step) * step;
}

interface MonthBarsProps {
  /** What the chart says, for a screen reader. Put the figures in a table beside it. */
  label: string;
  series: Pair<string>;
  /** Shown in the legend. */
  totals?: Pair<string>;
  /** One for each of the twelve months. */
  points: { month: Month; values: Pair<number> }[];
  /** Writes a value with its unit. */
  write: (value: number) => string;
  writeTick?: (value: number) => string;
}

/** Two series over twelve months, with their legend. */
export function MonthBars({ label, series, totals, points, write, writeTick = write }: MonthBarsProps) {
  const format = useFormat();
  const top = scaleFor(Math.max(2, ...points.flatMap(({ values }) => values)));
  return (
    <div>
      <ul className="mb-6 flex flex-wrap gap-x-6 gap-y-1">
        {sides.map((side) => (
          <li key={side} className="flex items-center gap-2">
            <span aria-hidden className={`size-3.5 rounded ${looks[side]}`} />
            {series[side]} {totals && <strong className="tabular-nums">{totals[side]}</strong>}
          </li>
        ))}
      </ul>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- drawn with elements, to follow the theme and the width */}
      <div role="img" aria-label={label} className="flex gap-2 text-xs text-quiet tabular-nums">
        <div className="-mt-2 flex h-44 flex-col justify-between text-right whitespace-nowrap">
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{writeTick(tick)}</span>
          ))}
        </div>
        <div className="relative grid min-w-0 grow grid-cols-12">
          <div className="absolute inset-x-0 top-0 h-20 border-y" />
          {points.map(({ month, values }) => {
            const name = format.shortDay(firstDayOf(month)).replace(/^\S+\s/, '');
            const figures = sides.map((side) => `${series[side]} ${write(values[side])}`);
            return (
              <div key={month} title={[format.month(month), ...figures].join('\n')} className="relative">
                <div className="flex h-40 items-end justify-center gap-px border-b border-edge px-0.5 sm:gap-1">
                  {sides.map(
                    (side) =>
                      values[side] > 0 && (
                        <span
                          key={side}
                          className={`w-full max-w-5 rounded-t ${looks[side]}`}
                          style={{ height: `${(100 * values[side]) / top}%` }}
                        />
                      ),
                  )}
                </div>
                <p className="pt-1.5 text-center max-sm:hidden">{name}</p>
                <p className="pt-1.5 text-center uppercase sm:hidden">{name[0]}</p>
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
