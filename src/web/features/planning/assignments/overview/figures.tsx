import { Baby, ChartNoAxesColumn, HeartHandshake, Sun } from 'lucide-react';
import type { Dashboard } from '#contract/features/office/dashboard/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { useText } from '../messages/index.ts';

const cards = [
  { name: 'children', icon: Baby, pastel: 'sky', period: 'month' },
  { name: 'presentToday', icon: Sun, pastel: 'butter', period: 'week' },
  { name: 'nannies', icon: HeartHandshake, pastel: 'peach', period: 'month' },
  { name: 'dailyAverage', icon: ChartNoAxesColumn, pastel: 'mint', period: 'week' },
] as const;

function Change({ change, period }: { change: number | null; period: 'month' | 'week' }) {
  const text = useText().figures;
  const format = useFormat();
  if (change === null) {
    return (
      <>
        <span aria-hidden>—</span>
        <span className="sr-only">{text.noComparison}</span>
      </>
    );
  }
  if (change === 0) return text.unchanged[period];
  const sign = change > 0 ? '+' : '−';
  const color = change > 0 ? 'text-good' : 'text-warn';
  return (
    <>
      <span className={classes('font-semibold', color)}>{sign + format.percent(Math.abs(change))}</span>{' '}
      {text.since[period]}
    </>
  );
}

function PresenceChart({ presence }: Partial<Pick<Dashboard, 'presence'>>) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const highest = Math.max(1, ...(presence ?? []).map(({ count }) => count));
  return (
    <section aria-label={text.figures.chart} className="card flex flex-col gap-2 p-3 sm:p-4">
      <h2 className="font-bold">{text.figures.chart}</h2>
      <ol className="grid min-h-32 grow grid-cols-5 gap-3">
        {presence?.map(({ date, count }) => (
          <li key={date} className="relative">
            <span className="sr-only">{`${format.day(date)}, ${text.childCount(count)}`}</span>
            <div
              aria-hidden
              className="flex h-full flex-col items-center justify-end gap-1 text-[13px] whitespace-nowrap"
            >
              <span className="font-semibold tabular-nums">{count}</span>
              <span
                style={{ height: `${(count / highest) * 5}rem` }}
                className={classes(
                  'min-h-1 w-full max-w-12 rounded-t-lg rounded-b-sm',
                  date === today ? 'bg-brand' : 'bg-brand/30',
                )}
              />
              <span className={date === today ? 'font-bold' : 'text-quiet'}>
                {capitalise(format.shortWeekday(date))}
              </span>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Without `figures`, it keeps their place. */
export function Figures({ figures }: { figures?: Dashboard }) {
  const text = useText().figures;
  const format = useFormat();
  const stats = cards.map(({ name, period, ...look }) => ({
    ...look,
    label: name === 'presentToday' && figures?.hasArrivals === false ? text.expectedToday : text[name],
    value: figures && format.number(figures[name].value),
    note: figures ? <Change change={figures[name].change} period={period} /> : '\u00a0',
  }));
  return (
    <div className="grid gap-2 sm:gap-4 lg:grid-cols-[3fr_2fr] print:hidden">
      <StatTiles stats={stats} inPairs />
      <PresenceChart presence={figures?.presence} />
    </div>
  );
}
