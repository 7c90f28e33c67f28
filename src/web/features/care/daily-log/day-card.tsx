import { CalendarOff, Clock, House, Moon, Sun, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Timeline } from '#contract/features/care/daily-log/child-day-endpoints.ts';
import { totalsOf } from '#contract/features/care/daily-log/child-day.ts';
import { formatMinutes } from '#contract/features/care/daily-log/wording.ts';
import { splitName } from '#contract/names.ts';
import { useMe } from '#web/lib/session.ts';
import { useTime } from '#web/lib/use-time.ts';
import { classes } from '#web/ui/classes.ts';
import { pastelOf } from '#web/ui/pastels.ts';
import { useText } from './messages/index.ts';

/** The first thing that a parent wants to know: where is my child, and what are they doing? */
function useHeadline({ date, status, nannyName, visits, entries }: Timeline): [LucideIcon, string] {
  const { now, past } = useText();
  const time = useTime();
  const { today } = useMe();
  const words = date === today ? now : past;
  const first = visits[0];
  const last = visits.at(-1);
  if (first && last?.leftAt) return [House, now.gone(time(first.arrivedAt), time(last.leftAt))];
  if (last) {
    const nap = entries.findLast(({ kind }) => kind === 'nap');
    const isAsleep = date === today && nap?.endedAt === null;
    return isAsleep ? [Moon, now.asleep(time(nap.at))] : [Sun, words.here(time(last.arrivedAt))];
  }
  if (status !== 'expected') return [CalendarOff, status === 'absent' ? words.absent : words.off];
  return [Clock, date === today ? now.expected(nannyName && splitName(nannyName).firstName) : past.expected];
}

function Totals({ entries }: Pick<Timeline, 'entries'>) {
  const text = useText().totals;
  const { meals, millilitres, sleepMinutes, nappies } = totalsOf(entries);
  const figures = [
    { label: text.meals(meals), value: meals },
    { label: text.millilitres, value: millilitres && `${millilitres}\u00a0ml` },
    { label: text.sleep, value: sleepMinutes && formatMinutes(sleepMinutes) },
    { label: text.nappies(nappies), value: nappies },
  ].filter(({ value }) => value);
  if (figures.length === 0) return null;
  return (
    <dl className="relative flex gap-1.5 sm:gap-2">
      {figures.map(({ label, value }) => (
        <div
          key={label}
          className="flex max-w-32 flex-1 flex-col-reverse items-center rounded-xl bg-surface/75 px-1 py-2"
        >
          <dt className="text-[13px] text-quiet">{label}</dt>
          <dd className="leading-snug font-bold min-[360px]:text-lg whitespace-nowrap tabular-nums">
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** One day of one child, under a band in the child's own colour. */
export function DayCard({ day, title, children }: { day: Timeline; title: string; children?: ReactNode }) {
  const [Icon, headline] = useHeadline(day);
  return (
    <section aria-label={title} className="card min-w-0">
      <div
        className={classes(
          'relative flex flex-col gap-4 overflow-hidden rounded-t-[15px] p-4 last:rounded-b-[15px] sm:p-6',
          pastelOf(day.childId),
        )}
      >
        <span aria-hidden className="absolute -top-12 -right-8 size-36 rounded-full bg-surface/35" />
        <div className="relative flex items-center gap-4">
          <div className="min-w-0 grow">
            <h2 className="text-xl leading-tight font-bold">{title}</h2>
            <p className="mt-1">{headline}</p>
          </div>
          <span
            aria-hidden
            className="grid size-14 shrink-0 place-items-center rounded-[42%_58%_55%_45%/48%_42%_58%_52%] bg-surface text-brand"
          >
            <Icon className="size-7" strokeWidth={1.75} />
          </span>
        </div>
        <Totals entries={day.entries} />
      </div>
      {children && <div className="flex flex-col gap-4 p-4 sm:p-6">{children}</div>}
    </section>
  );
}
