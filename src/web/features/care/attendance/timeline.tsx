import { LogIn, LogOut, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Day } from '#contract/days.ts';
import type { AttendanceEvent } from '#contract/features/care/attendance/endpoints.ts';
import { describeEntry } from '#contract/features/care/daily-log/wording.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useTime } from '#web/lib/use-time.ts';
import { IconButton } from '#web/ui/button.tsx';
import { EventDialog } from './correction-dialogs.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { KindIcon } from './kinds.tsx';
import { useText } from './messages/index.ts';
import type { Child, ShownEntry } from './roster.ts';

type Item = AttendanceEvent | ShownEntry;

/** A child's day, latest first, with who recorded and who corrected each line. */
export function Timeline({ child, date }: { child: Child; date: Day }) {
  const text = useText();
  const time = useTime();
  const language = useLanguage();
  const [edited, setEdited] = useState<Item>();
  const repeats = child.stays.flatMap((stay) => stay.repeats);
  const events = child.events.filter((event) => event.date === date && !repeats.includes(event));
  const items = [...events, ...child.entries].toSorted((a, b) => b.at.localeCompare(a.at));
  const close = () => setEdited(undefined);

  function lookOf(item: Item): {
    icon: ReactNode;
    title: string;
    lines: (string | null)[];
    isCancelled?: boolean;
  } {
    if ('kind' in item) {
      const { title, detail } = describeEntry(item, language);
      return {
        icon: <KindIcon kind={item.kind} />,
        title: detail ? `${title} · ${detail}` : title,
        lines: [item.note],
      };
    }
    const Icon = item.type === 'arrival' ? LogIn : LogOut;
    const trace = item.corrections.map(({ from, to, authorName, madeAt }) => {
      if (!to) return text.cancelledBy(authorName, time(madeAt));
      if (to === from) return text.collectorCorrectedBy(authorName, time(madeAt));
      return text.correctedBy(time(from), time(to), authorName, time(madeAt));
    });
    return {
      icon: <Icon aria-hidden className="size-10 shrink-0 rounded-full bg-sky p-2.5" />,
      title: text.events[item.type],
      lines: [item.collectedBy && text.leftWith(item.collectedBy), ...trace],
      isCancelled: item.cancelled,
    };
  }

  if (items.length === 0) return <p className="text-quiet">{text.nothingYet}</p>;
  return (
    <>
      <ol aria-label={text.theDay} className="flex flex-col gap-3">
        {items.map((item) => {
          const { icon, title, lines, isCancelled } = lookOf(item);
          return (
            <li key={item.id} className="flex items-start gap-3">
              {icon}
              <div className="min-w-0 grow text-sm">
                <p className={`text-base font-semibold ${isCancelled ? 'line-through' : ''}`}>{title}</p>
                <p className="text-quiet tabular-nums">
                  {[time(item.at), item.authorName].filter(Boolean).join(' · ')}
                </p>
                <p className="whitespace-pre-line">{lines.filter(Boolean).join('\n')}</p>
              </div>
              {!isCancelled && (
                <IconButton
                  icon={Pencil}
                  label={text.correct(`${title}, ${time(item.at)}`)}
                  onClick={() => setEdited(item)}
                />
              )}
            </li>
          );
        })}
      </ol>
      {edited &&
        ('kind' in edited ? (
          <EntryDialog child={child} entry={edited} onClose={close} />
        ) : (
          <EventDialog child={child} event={edited} onClose={close} />
        ))}
    </>
  );
}
