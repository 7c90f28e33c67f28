import { Baby, ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import { daysBetween } from '#contract/days.ts';
import type { Dashboard } from '#contract/features/office/dashboard/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { spansText } from '#contract/hours.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { useText } from '../messages/index.ts';

/** A parent's first question: when is each child next expected, and with whom? */
export function Family({ family }: Pick<Dashboard, 'family'>) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  if (family.length === 0)
    return <EmptyState icon={Baby} title={text.family.empty} text={text.family.askCenter} />;

  function nextDayOf({ next }: Dashboard['family'][number]): string {
    if (!next) return text.family.noNextDay;
    const when = text.family.soon[daysBetween(today, next.date)] ?? capitalise(format.day(next.date));
    const day = next.nannyName ? `${when} ${text.withNanny(next.nannyName)}` : when;
    return next.hours ? `${day}, ${spansText(next.hours)}` : day;
  }

  return (
    <ul aria-label={text.family.title} className="grid gap-2 sm:grid-cols-2 sm:gap-4 print:hidden">
      {family.map((child) => (
        <li key={child.id} className="min-w-0">
          <Link
            to={`/children/${child.id}`}
            className="card flex h-full items-center gap-4 p-4 hover:border-brand"
          >
            <Avatar id={child.id} name={child.name} size="large" />
            <span className="min-w-0 grow">
              <strong className="block text-lg leading-snug">{child.name}</strong>
              <span className="text-[15px] text-quiet">{nextDayOf(child)}</span>
            </span>
            <ChevronRight aria-hidden className="size-5 shrink-0 text-quiet" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
