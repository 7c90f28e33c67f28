import { Clock, MessageCircle, Moon, ShieldAlert, Thermometer, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { feverFrom } from '#contract/features/care/daily-log/rules.ts';
import { describeEntry } from '#contract/features/care/daily-log/wording.ts';
import { spansText } from '#contract/hours.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useTime } from '#web/lib/use-time.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useText } from './messages/index.ts';
import { currentSpan, punctualityOf } from './punctuality.ts';
import type { Child } from './roster.ts';
import { useActions } from './use-actions.ts';

/** What whoever holds the child must know without opening anything. */
export function Flags({ child }: { child: Child }) {
  const text = useText();
  const time = useTime();
  const format = useFormat();
  const { sheet, nap, delay, notes, status, absence } = child;
  const words = [...notes, delay, status === 'absent' ? absence : null].flatMap((said) =>
    said?.note ? [said] : [],
  );
  const punctuality = child.time && punctualityOf(child, child.time);
  const taken = child.entries.findLast(({ kind }) => kind === 'temperature');
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {sheet.allergies && (
        <Badge tone="bad" icon={TriangleAlert}>
          {text.allergy(sheet.allergies)}
        </Badge>
      )}
      {sheet.carePlan && (
        <Badge tone="warn" icon={ShieldAlert}>
          {text.carePlan}
        </Badge>
      )}
      {taken?.celsius && taken.celsius >= feverFrom && (
        <Badge tone="bad" icon={Thermometer}>
          {text.fever(format.number(taken.celsius), time(taken.at))}
        </Badge>
      )}
      {nap && status === 'here' && (
        <Badge tone="info" icon={Moon}>
          {text.asleepSince(time(nap.at))}
        </Badge>
      )}
      {punctuality === 'late' && !delay && (
        <Badge tone="warn" icon={Clock}>
          {text.late}
        </Badge>
      )}
      {punctuality === 'overdue' && (
        <Badge tone="warn" icon={Clock}>
          {text.overdue(child.hours.findLast(({ end }) => end < child.time)?.end ?? '')}
        </Badge>
      )}
      {delay?.expectedAt && status === 'expected' && (
        <Badge tone="warn" icon={Clock}>
          {text.expectedAt(delay.expectedAt)}
        </Badge>
      )}
      {words.map(({ id, note }) => (
        <Badge key={id} icon={MessageCircle}>
          {note}
        </Badge>
      ))}
    </div>
  );
}

const buttonVariants = { expected: 'primary', here: 'secondary', gone: 'quiet', absent: 'quiet' } as const;

interface Props {
  child: Child;
  onOpen: () => void;
  onLeave?: () => void;
  onArrived?: () => void;
  children?: ReactNode;
}

export function ChildCard({ child, onOpen, onLeave, onArrived, children }: Props) {
  const text = useText();
  const time = useTime();
  const actions = useActions();
  const language = useLanguage();
  const { id, name, status, stays, entries } = child;
  const stay = stays.at(-1);
  const last = entries.at(-1);
  const span = currentSpan(child.hours, child.time);
  const next = status === 'here' ? 'departure' : 'arrival';

  function whereabouts(): string {
    const passage = stay?.departure ?? stay?.arrival;
    if (passage) return text.passed[passage.type](time(passage.at));
    if (status === 'absent') return text.awaited.absent;
    if (span && status === 'expected') return text.expectedFor(spansText(child.hours));
    return child.isListed ? text.awaited.expected : text.awaited.unplanned;
  }

  function arrive(): void {
    actions.record(child, 'arrival');
    onArrived?.();
  }

  return (
    <li aria-label={name} className="card relative flex min-w-0 flex-col gap-2 p-3">
      <div className="flex items-center gap-3">
        <Avatar id={id} name={name} />
        <button
          type="button"
          aria-haspopup="dialog"
          className="min-h-11 min-w-0 grow text-left after:absolute after:inset-0"
          onClick={onOpen}
        >
          <span className="block leading-tight font-bold">{name}</span>
          <span
            className={classes(
              'block text-sm tabular-nums',
              status === 'here' ? 'font-semibold text-good' : 'text-quiet',
            )}
          >
            {whereabouts()}
            {span && status === 'here' && (
              <>
                {' '}
                <span className="font-normal whitespace-nowrap text-quiet">{text.until(span.end)}</span>
              </>
            )}
          </span>
          {last && status === 'here' && last !== child.nap && (
            <span className="block text-sm text-quiet">
              {[...Object.values(describeEntry(last, language)), time(last.endedAt ?? last.at)]
                .filter(Boolean)
                .join(' · ')}
            </span>
          )}
        </button>
        <Button
          variant={buttonVariants[status]}
          aria-label={`${text.events[next]} · ${name}`}
          className="relative min-h-13 w-24 shrink-0"
          onClick={status === 'here' ? onLeave : arrive}
        >
          {text.events[next]}
        </Button>
      </div>
      <Flags child={child} />
      {children}
    </li>
  );
}
