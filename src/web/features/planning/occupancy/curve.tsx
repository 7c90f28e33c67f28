import { firstDayOf, monthNumberOf, yearOf } from '#contract/days.ts';
import type { Outlook } from '#contract/features/planning/occupancy/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { classes } from '#web/ui/classes.ts';
import { useText } from './messages/index.ts';

const series = [
  { name: 'signed', line: 'stroke-brand', key: 'border-brand' },
  { name: 'renewed', line: 'stroke-accent [stroke-dasharray:6_5]', key: 'border-dashed border-accent' },
] as const;

/** The free places of each month, as signed and if the children stay. */
export function Curve({ months }: Pick<Outlook[number], 'months'>) {
  const text = useText().curve;
  const format = useFormat();
  const points = months.map(({ month, places, signed, renewed }) => ({
    month,
    signed: (places ?? 0) - signed,
    renewed: (places ?? 0) - renewed,
  }));
  const top = Math.max(1, ...months.map(({ places }) => places ?? 0));
  const bottom = Math.floor(Math.min(0, ...points.flatMap(({ signed, renewed }) => [signed, renewed])));
  const heightOf = (free: number) => (100 * (top - free)) / (top - bottom);
  const write = (free: number) => format.number(Math.round(free * 10) / 10);

  return (
    <div className="flex flex-col gap-3">
      <ul className="flex flex-wrap gap-x-6 gap-y-1 text-sm">
        {series.map(({ name, key }) => (
          <li key={name} className="flex items-center gap-2">
            <span className={`w-6 border-t-3 ${key}`} />
            {text[name]}
          </li>
        ))}
      </ul>
      <div aria-hidden className="mt-2 pl-8 text-xs text-quiet tabular-nums">
        <div className="relative h-48">
          {[...new Set([top, Math.round(top / 2), 0, bottom])].map((tick) => (
            <div
              key={tick}
              style={{ top: `${heightOf(tick)}%` }}
              className={classes('absolute inset-x-0 border-t', tick === 0 && 'border-edge')}
            >
              <span className="absolute -top-2 right-full pr-2">{tick}</span>
            </div>
          ))}
          <svg
            viewBox={`0 0 ${points.length} 100`}
            preserveAspectRatio="none"
            className="relative size-full overflow-visible"
          >
            {series.map(({ name, line }) => (
              <polyline
                key={name}
                points={points.map((point, index) => `${index + 0.5},${heightOf(point[name])}`).join(' ')}
                vectorEffect="non-scaling-stroke"
                strokeLinejoin="round"
                className={`fill-none stroke-3 ${line}`}
              />
            ))}
          </svg>
        </div>
        <div className="mt-2 flex">
          {points.map(({ month }, index) => (
            <span key={month} className="flex w-0 grow flex-col items-center whitespace-nowrap">
              <span className={classes(index % 3 > 0 && 'max-md:invisible')}>
                {format.shortDay(firstDayOf(month)).replace(/^\S+\s/, '')}
              </span>
              {monthNumberOf(month) === 1 && <span className="font-semibold">{yearOf(month)}</span>}
            </span>
          ))}
        </div>
      </div>
      <details>
        <summary className="link w-fit cursor-pointer py-2">{text.figures}</summary>
        <table className="w-full text-sm tabular-nums">
          <thead>
            <tr className="text-right text-quiet">
              <th scope="col" className="text-left">
                {text.month}
              </th>
              {series.map(({ name }) => (
                <th key={name} scope="col">
                  {text[name]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((point) => (
              <tr key={point.month} className="border-t text-right">
                <th scope="row" className="py-1 text-left font-medium">
                  {capitalise(format.month(point.month))}
                </th>
                {series.map(({ name }) => (
                  <td key={name}>{write(point[name])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
