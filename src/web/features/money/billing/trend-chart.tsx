import { useQuery } from '@tanstack/react-query';
import type { Month } from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { sumEuros, toCents, toEuros, type Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { MonthBars } from '#web/ui/month-bars.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

type Trend = { month: Month; billed: Euros; collected: Euros }[];

const series = ['billed', 'collected'] as const;

function Figures({ trend }: { trend: Trend }) {
  const text = useText().trend;
  const format = useFormat();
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
  const text = useText().trend;
  const format = useFormat();
  if (trend.every(({ billed, collected }) => billed === 0 && collected === 0))
    return <p className="text-quiet">{text.none}</p>;
  const totalOf = (key: (typeof series)[number]) => format.money(sumEuros(trend.map((point) => point[key])));
  return (
    <div className="flex flex-col">
      <MonthBars
        label={text.summary(totalOf('billed'), totalOf('collected'))}
        series={[text.billed, text.collected]}
        totals={[totalOf('billed'), totalOf('collected')]}
        points={trend.map(({ month, billed, collected }) => ({ month, values: [billed, collected] }))}
        write={(euros) => format.money(toEuros(toCents(euros)))}
        writeTick={(euros) => `${format.number(euros)} €`}
      />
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
