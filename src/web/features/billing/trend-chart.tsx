import { useQuery } from '@tanstack/react-query';
import { firstDayOf, type Month } from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { sumEuros, type Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

type Trend = { month: Month; billed: Euros; collected: Euros }[];

/** Outlined against filled, so that the two differ by more than colour. */
const looks = { billed: 'border border-brand bg-sky', collected: 'bg-brand' };
const series = ['billed', 'collected'] as const;

/** A round figure at or above the highest bar, whose half is round too. */
function scaleFor(highest: number): number {
  const step = 2 * 10 ** Math.floor(Math.log10(highest / 2));
  return Math.ceil(highest / step) * step;
}

function Bars({ trend, label }: { trend: Trend; label: string }) {
  const [text, format] = [useText().trend, useFormat()];
  const top = scaleFor(Math.max(2, ...trend.flatMap(({ billed, collected }) => [billed, collected])));
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- drawn with elements, to follow the theme and the width
    <div role="img" aria-label={label} className="flex gap-2 text-xs text-quiet tabular-nums">
      <div className="-mt-2 flex h-44 flex-col justify-between text-right whitespace-nowrap">
        {[top, top / 2, 0].map((tick) => (
          <span key={tick}>{format.number(tick)} €</span>
        ))}
      </div>
      <div className="relative grid min-w-0 grow grid-cols-12">
        <div className="absolute inset-x-0 top-0 h-20 border-y" />
        {trend.map((point) => {
          const name = format.shortDay(firstDayOf(point.month)).replace(/^\S+\s/, '');
          const figures = series.map((key) => `${text[key]} ${format.money(point[key])}`);
          return (
            <div
              key={point.month}
              title={[format.month(point.month), ...figures].join('\n')}
              className="relative"
            >
              <div className="flex h-40 items-end justify-center gap-px border-b border-edge px-0.5 sm:gap-1">
                {series.map(
                  (key) =>
                    point[key] > 0 && (
                      <span
                        key={key}
                        className={`w-full max-w-5 rounded-t ${looks[key]}`}
                        style={{ height: `${(100 * point[key]) / top}%` }}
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
  );
}

function Figures({ trend }: { trend: Trend }) {
  const [text, format] = [useText().trend, useFormat()];
  return (
    <details className="print:hidden">
      <summary className="py-2.5 font-semibold text-brand">{text.figures}</summary>
      <table className="w-full max-w-xl text-right tabular-nums">
        <thead className="text-sm text-quiet">
          <tr>
            <th scope="col" className="text-left">
              {text.month}
            </th>
            {series.map((key) => (
              <th key={key} scope="col">
                {text[key]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {trend.map((point) => (
            <tr key={point.month} className="border-t">
              <th scope="row" className="py-1.5 text-left font-medium">
                {capitalise(format.month(point.month))}
              </th>
              {series.map((key) => (
                <td key={key}>{format.money(point[key])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Chart({ trend }: { trend: Trend }) {
  const [text, format] = [useText().trend, useFormat()];
  if (trend.every(({ billed, collected }) => billed === 0 && collected === 0))
    return <p className="text-quiet">{text.none}</p>;
  const totalOf = (key: (typeof series)[number]) => format.money(sumEuros(trend.map((point) => point[key])));
  return (
    <div className="flex flex-col">
      <ul className="mb-6 flex flex-wrap gap-x-6 gap-y-1">
        {series.map((key) => (
          <li key={key} className="flex items-center gap-2">
            <span aria-hidden className={`size-3.5 rounded ${looks[key]}`} />
            {text[key]} <strong className="tabular-nums">{totalOf(key)}</strong>
          </li>
        ))}
      </ul>
      <Bars trend={trend} label={text.summary(totalOf('billed'), totalOf('collected'))} />
      <Figures trend={trend} />
    </div>
  );
}

export function TrendChart() {
  const text = useText().trend;
  const trend = useQuery(api.query('GET /api/payment-history/trend'));
  return (
    <Section title={text.title} hint={text.hint}>
      <Loaded query={trend} skeleton={<Skeleton className="h-68" />}>
        {(loaded) => <Chart trend={loaded} />}
      </Loaded>
    </Section>
  );
}
